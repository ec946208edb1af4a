"""What deploy/ installs: the packages' files, the service, the desktop entries, the man pages and the container."""
import json
import os
import re
import shlex
import signal
import subprocess
import tempfile
from pathlib import Path

import yaml

from harness import BIN, PATIENCE, ROOT, ProgramTest, Server, run, wait_until
from windows import Display, Window

PACKAGES = ("whenfolk", "whenfolk-server", "whenfolk-edit")
PROGRAMS = (*PACKAGES, "whenfolk-bot")


def tool(*arguments, **options):
    """Returns all that it printed, if it succeeds."""
    result = subprocess.run([str(word) for word in arguments], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                            stderr=subprocess.STDOUT, text=True, timeout=PATIENCE, **options)
    if result.returncode != 0:
        raise AssertionError(f"{arguments[0]} exited with {result.returncode}:\n{result.stdout}")
    return result.stdout


def install(prefix, *options):
    """Returns the names of its files. They are links, which is quicker than copies."""
    tool("cmake", "--install", BIN.parent, "--prefix", prefix, *options, env={**os.environ, "CMAKE_INSTALL_MODE": "ABS_SYMLINK"})
    return {path.relative_to(prefix).as_posix() for path in prefix.rglob("*") if not path.is_dir()}


class InstalledTest(ProgramTest):
    @classmethod
    def setUpClass(cls):
        cls.prefix = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="whenfolk-prefix-")))
        cls.files = install(cls.prefix)
        cls.unit = cls.prefix / "lib/systemd/system/whenfolk-server.service"
        cls.path = f"{cls.prefix}/bin:{os.environ['PATH']}"

    def test_every_file_is_in_exactly_one_package(self):
        by_package = {name: install(self.folder / name, "--component", name) for name in PACKAGES}
        self.assertCountEqual([path for files in by_package.values() for path in files], self.files)
        for name, files in by_package.items():
            self.assertLessEqual({f"bin/{name}", f"share/doc/{name}/copyright"}, files)

    def test_the_fonts_come_with_their_licences(self):
        licences = " ".join(path.read_text() for path in self.prefix.glob("share/whenfolk/fonts/*.txt"))
        for words in ("M+ BITMAP FONTS", "GNU Unifont", "GNU GENERAL PUBLIC LICENSE"):
            self.assertIn(words, licences)

    def test_systemd_finds_no_fault_in_the_unit_and_little_exposure(self):
        self.assertEqual(tool("systemd-analyze", "verify", "--man=no", "--recursive-errors=no", self.unit), "")
        tool("systemd-analyze", "security", "--offline=true", "--threshold=15", self.unit)

    def test_the_command_of_the_unit_serves_from_the_state_folder(self):
        server = self.own(Server(self.folder / "whenfolk"))
        line = re.search(r"^ExecStart=(.+)$", self.unit.read_text(), re.M)[1]
        server.command = lambda: shlex.split(line.replace("%S", str(self.folder)))
        server.start(env={**os.environ, "PATH": self.path, "WHENFOLK_BIND": "127.0.0.1", "WHENFOLK_PORT": "0"})
        self.assertEqual(server.status()["players"], 0)

    def test_the_desktop_entries_are_valid_and_name_what_is_installed(self):
        for name in ("whenfolk", "whenfolk-edit"):
            entry = self.prefix / f"share/applications/{name}.desktop"
            self.assertEqual(tool("desktop-file-validate", entry), "")
            keys = dict(re.findall(r"^(\w+)=(\S+)", entry.read_text(), re.M))
            self.assertIn(f"bin/{keys['Exec']}", self.files)
            self.assertIn(f"share/icons/hicolor/48x48/apps/{keys['Icon']}.png", self.files)

    def test_an_invite_opened_as_a_link_leads_to_its_server(self):
        applications = self.prefix / "share/applications"
        tool("update-desktop-database", applications)
        self.assertIn("x-scheme-handler/whenfolk=whenfolk.desktop;", (applications / "mimeinfo.cache").read_text())
        # This stands in for the game on the desktop's PATH, so that the test can give the real one a profile.
        heard = self.folder / "heard"
        (self.folder / "whenfolk").write_text(f'#!/bin/sh\nprintf "%s\\n" "$@" >{heard}.new && mv {heard}.new {heard}\n')
        (self.folder / "whenfolk").chmod(0o700)
        server = self.start_server()
        link = server.invite + "/"  # As some browsers end it.
        tool("gio", "launch", applications / "whenfolk.desktop", link,
             env={"PATH": f"{self.folder}:{self.path}", "HOME": self.folder, "DBUS_SESSION_BUS_ADDRESS": "disabled:"})
        wait_until(heard.exists, "the desktop to start the game")

        window = self.own(Window(self.own(Display()), self.folder / "Ada", *heard.read_text().splitlines()))
        window.expect("screen: invite")
        window.type("Ada")
        window.press("Return")
        window.expect("screen: lobby")

    def test_each_man_page_is_clean_and_has_every_word_of_its_help_in_order(self):
        for program in PROGRAMS:
            with self.subTest(program):
                page = self.prefix / f"share/man/man6/{program}.6.gz"
                self.assertEqual(tool("mandoc", "-Tlint", "-Wwarning", page), "")
                shown = iter(re.sub(".\b", "", tool("mandoc", "-Tutf8", "-Owidth=1000", page)).split())
                usage = run(program, "--help").stdout
                commands = dict.fromkeys(re.findall(rf"^ +{program} ([a-z]+)", usage, re.M))
                helps = [usage, *(run(program, name, "--help").stdout for name in commands)]
                words = [word for text in helps for word in text.removeprefix("Usage:").split()]
                self.assertIn("--version", words)
                self.assertIsNone(next((word for word in words if word not in shown), None))


class ContainerTest(ProgramTest):
    """No engine runs in the tests: these hold the two files to each other and to the real server."""

    def setUp(self):
        super().setUp()
        last_stage = (ROOT / "deploy/Containerfile").read_text().rpartition("\nFROM ")[2]
        self.image = dict(re.findall(r"^([A-Z]+) (.+)$", last_stage, re.M))
        self.health_check = json.loads(self.image["HEALTHCHECK"].partition(" CMD ")[2])

    def test_the_compose_file_publishes_keeps_and_checks_what_the_image_has(self):
        [service] = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())["services"].values()
        self.assertTrue((ROOT / "deploy" / service["build"]["context"] / service["build"]["dockerfile"]).is_file())
        self.assertEqual([port.partition(":")[2] for port in service["ports"]], [self.image["EXPOSE"]])
        self.assertEqual([volume.partition(":")[2] for volume in service["volumes"]], [self.image["VOLUME"]])
        self.assertEqual(service["healthcheck"]["test"], ["CMD", *self.health_check])
        self.assertRegex(self.image["USER"], r"^[1-9]\d*:")

    def test_the_health_check_passes_only_while_the_entry_point_serves_from_the_volume(self):
        name, _, folder = self.image["ENV"].partition("=")
        self.assertEqual(folder, self.image["VOLUME"])
        server = self.own(Server(self.folder / "volume"))
        server.command = lambda: json.loads(self.image["ENTRYPOINT"])
        environment = {**os.environ, "PATH": str(BIN), name: str(server.data), "WHENFOLK_BIND": "127.0.0.1", "WHENFOLK_PORT": "0"}
        server.start(env=environment)
        self.assertEqual(run(*self.health_check, env=environment).returncode, 0)
        server.process.kill()
        server.wait(-signal.SIGKILL)
        self.assertEqual(run(*self.health_check, env=environment).returncode, 1)
