"""The Windows zip, extracted into a Wine of its own, and its programs behind the interfaces of the end-to-end tests."""
import shutil
import socket
import subprocess

from harness import PATIENCE, ROOT, Server, wait_until
from windows import Display, Window

BUILD = ROOT / "build/windows"


class Wine:
    def __init__(self):
        if {name for _, name in socket.if_nameindex()} != {"lo", "near", "far"}:
            raise AssertionError("run this through deploy/windows/test, which gives it a network of its own")
        self.prefix = BUILD / "wine"  # Kept, since it takes long to make.
        self.prefix.mkdir(exist_ok=True)
        self.display = Display("800x600")  # Wine has one desktop.
        self.environment = self.display.environment
        self.environment.update(WINEPREFIX=str(self.prefix), WINEDEBUG="-all",
                                WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=")
        self.call("wineserver", "--persistent")
        self.call("wine", "wineboot", "--init")
        self.home = self.prefix / "drive_c/Jeux d'été 遊び"
        shutil.rmtree(self.home, ignore_errors=True)
        zip_file, = BUILD.glob("*.zip")
        self.call("unzip", "-q", zip_file, "-d", self.home)
        self.game, self.server = self.home / "Whenfolk/whenfolk.exe", self.home / "Whenfolk/whenfolk-server.exe"

    def call(self, *words):
        subprocess.run(words, env=self.environment, check=True, timeout=10 * PATIENCE, stdin=subprocess.DEVNULL)

    def name(self, path):
        """As a Windows user would type it."""
        return "C:\\" + "\\".join(path.relative_to(self.prefix / "drive_c").parts)

    def run(self, program, *arguments, **options):
        return subprocess.run(["wine", program, *map(str, arguments)], env=self.environment, stdin=subprocess.DEVNULL,
                              capture_output=True, text=True, timeout=PATIENCE, **options)

    def open(self, *words):
        """As a double click does, with no console and no streams."""
        self.call("wine", "start", *words)

    def windows(self, title):
        search = ["xdotool", "search", "--onlyvisible", "--name", title]
        return subprocess.run(search, env=self.environment, capture_output=True, text=True).stdout.split()

    def focus(self, title):
        """There is no window manager to do it."""
        self.display.xdotool("windowfocus", "--sync", wait_until(lambda: self.windows(title), title)[0])

    def clipboard(self):
        paste = ["xclip", "-selection", "clipboard", "-out"]
        return subprocess.run(paste, env=self.environment, capture_output=True, text=True, timeout=PATIENCE).stdout

    def screenshot(self, name):
        (BUILD / "screenshots").mkdir(exist_ok=True)
        self.call("import", "-window", "root", BUILD / f"screenshots/{name}.png")

    def close(self):
        self.call("wineserver", "--kill")
        self.call("wineserver", "--wait")
        self.display.close()


class WineWindow(Window):
    def __init__(self, wine, profile, *arguments):
        super().__init__(wine.display, profile, "--profile", wine.name(profile), *arguments, prefix=["wine"], program=wine.game,
                         SDL_VIDEODRIVER="windows")
        wine.focus("^Whenfolk$")

    def quit(self, expected=0):
        self.press("alt+F4")
        self.wait(expected)


class WineServer(Server):
    """On every interface, as it is by default."""

    def __init__(self, wine, data, *flags):
        super().__init__(data, *flags)
        self.wine = wine

    def command(self):
        return ["wine", self.wine.server, "--data", self.wine.name(self.data), "--port", str(self.port), *map(str, self.flags)]

    def start(self, **options):
        return super().start(env=self.wine.environment, **options)

    def ctl(self, *arguments):
        return self.wine.run(self.wine.server, "ctl", "--data", self.wine.name(self.data), *arguments)

    def stop(self, signal_number=None):
        self.ctl("stop").check_returncode()
        self.wait()
