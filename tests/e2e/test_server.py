"""whenfolk-server as a host meets it: starting, stopping, ctl, and everything that can go wrong on the way."""
import contextlib
import os
import random
import resource
import shutil
import signal
import socket
import sqlite3
import stat
import subprocess
import unittest

from harness import BIN, PATIENCE, ROOT, ProgramTest, command, run, wait_until


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


class ServerTest(ProgramTest):
    def assert_fails(self, result, *causes, code=1):
        self.assertEqual(result.returncode, code, result.stderr)
        for cause in causes:
            self.assertIn(str(cause), result.stderr)

    def assert_will_not_start(self, server, *causes, prefix=()):
        result = subprocess.run([*prefix, *server.command()], stdin=subprocess.DEVNULL, capture_output=True, text=True,
                                timeout=PATIENCE)
        self.assert_fails(result, *causes)
        self.assertEqual(result.stdout, "")

    def write_settings(self, content):
        (self.folder / "data").mkdir(exist_ok=True)
        (self.folder / "data/server.ini").write_bytes(content)


class CommandLine(ServerTest):
    def test_every_command_has_help_and_a_version(self):
        for words, mentioned in [((), "--max-players N"), (("ctl",), "--json"), (("check",), "ADVENTURE_DIR")]:
            with self.subTest(words):
                help_page, version = (run("whenfolk-server", *words, flag) for flag in ("--help", "--version"))
                self.assertEqual((help_page.returncode, version.returncode), (0, 0))
                self.assertIn(mentioned, help_page.stdout)
                self.assertRegex(version.stdout, r"^whenfolk-server.* \d+\.\d+\.\d+\n$")

    def test_a_wrong_call_exits_2_and_says_what_was_wrong(self):
        for words, cause in [(["--prot", "1"], "--prot"), (["--port"], "needs a value"), (["--port", "65536"], "0 to 65535"),
                             (["--max-players", "0"], "1 to 10000"), (["--speed", "fast"], "'fast'"), (["--open=1"], "no value"),
                             (["--bind", "1.2.3"], "'1.2.3'"), (["--data", ""], "needs a value"), (["serve"], "'serve'"),
                             (["ctl"], "name a command"), (["ctl", "dance"], "'dance'"), (["check", "a", "b"], "'b'")]:
            with self.subTest(words):
                self.assert_fails(run("whenfolk-server", *words, cwd=self.folder), cause, "--help", code=2)
        self.assertEqual(list(self.folder.iterdir()), [])


class Starting(ServerTest):
    def test_the_invite_is_printed_and_kept_where_only_the_owner_can_read_it(self):
        server = self.new_server().start(umask=0)

        self.assertRegex(server.invite, r"^whenfolk://127\.0\.0\.1:\d+/[\w-]+$")
        self.assertEqual((server.data / "invite.txt").read_text(), server.invite + "\n")
        self.assertEqual(mode_of(server.data), 0o700)
        modes = {path.name: mode_of(path) for path in server.data.iterdir()}
        self.assertEqual(modes.pop("backups"), 0o700)
        self.assertLessEqual({"invite.txt", "server.key", "join.secret", "whenfolk.db", "admin.sock"}, set(modes))
        self.assertEqual(set(modes.values()), {0o600}, modes)

    def test_the_log_is_timestamped_and_keeps_the_secret_out(self):
        server = self.start_server()

        self.assertRegex(server.log(), r"(?m)^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d listening on .* receive buffer of \d+ KiB$")
        self.assertNotIn(server.invite.split("/")[3], server.log())

    def test_the_invite_outlives_a_restart_and_a_crash(self):
        server = self.start_server()
        first = server.invite

        self.assertEqual(server.restart().invite, first)
        server.process.kill()
        server.wait(-signal.SIGKILL)
        self.assertEqual(server.start().invite, first)
        self.assertEqual(server.status()["players"], 0)

    def test_it_needs_no_environment_and_no_standard_streams(self):
        server = self.new_server()
        closed = ["/bin/sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh"]
        server.process = subprocess.Popen([*closed, *command("whenfolk-server", "--bind", "127.0.0.1", "--port", 0)],
                                          cwd=self.folder, env={})
        server.data = self.folder / "whenfolk-data"

        wait_until((server.data / "invite.txt").exists, "the invite")
        self.assertEqual(server.status()["campaigns"], [])
        self.assertEqual((server.data / "server.lock").read_bytes(), b"")

    def test_a_closed_log_pipe_does_not_end_it(self):
        server = self.new_server().start(stderr=subprocess.PIPE)
        server.process.stderr.close()

        self.assertEqual(server.ctl("new-invite").returncode, 0)
        server.stop()

    @unittest.skipUnless(os.geteuid() == 0, "only root can become any user")
    def test_it_serves_as_a_user_with_no_name_and_no_home(self):
        program = shutil.copy(BIN / "whenfolk-server", self.folder)  # The build may be where that user cannot read.
        adventure = shutil.copytree(ROOT / "assets/adventure", self.folder / "adventure")
        os.chown(self.folder, 54321, 54321)
        self.folder.chmod(0o755)
        server = self.new_server("--adventure", adventure)
        stranger = {"user": 54321, "group": 54321, "extra_groups": [], "cwd": "/", "env": {"WHENFOLK_DATA": str(server.data)}}
        server.start(executable=program, **stranger)

        self.assertEqual(run("whenfolk-server", "ctl", "backup", executable=program, **stranger).returncode, 0)
        self.assert_fails(run("whenfolk-server", "ctl", "stop", executable=program, **{**stranger, "user": 54322}), "Permission denied")

    def test_the_first_start_writes_settings_that_later_ones_leave_alone(self):
        server = self.start_server()
        ini = server.data / "server.ini"
        ini.write_text(edited := ini.read_text().replace(";max_players = 64", "max_players = 5"))

        self.assertIn("for up to 5 players", server.restart().log())

        self.assertEqual(ini.read_text(), edited)

    def test_the_environment_overrides_the_file_and_flags_override_both(self):
        self.write_settings(b"max_players = 5\nseed = 7\nopen = true\n")
        variables = {"WHENFOLK_MAX_PLAYERS": "6", "WHENFOLK_SEED": "8", "WHENFOLK_OPEN": "false", "WHENFOLK_SPEED": "",
                     "WHENFOLK_HIDEN": "true"}

        log = self.new_server("--seed", 9).start(env=variables).log()

        for line in ("for up to 6 players", "seed 9\n", "WHENFOLK_HIDEN is ignored: did you mean WHENFOLK_HIDDEN?"):
            self.assertIn(line, log)
        self.assertNotIn("the server is open", log)

    def test_a_players_own_game_ignores_the_environment(self):
        server = self.new_server("--child").start(stdin=subprocess.PIPE, env={"WHENFOLK_OPEN": "true"})

        self.assertNotIn("the server is open", server.log())

    def test_the_settings_file_is_read_and_flags_override_it(self):
        self.write_settings(b"\xef\xbb\xbf[Server]\r\nPublic_Address=localhost\r\n  max_players = 5\r\nspeed = 2\r\nseed = 7\r\n")

        server = self.start_server("--seed", 8)

        self.assertTrue(server.invite.startswith(f"whenfolk://localhost:{server.port}/"))
        self.assertIn(f"127.0.0.1:{server.port} for up to 5 players", server.log())
        self.assertIn("seed 8\n", server.log())

    def test_junk_datagrams_get_no_answer(self):
        server = self.start_server()
        dice = random.Random(1)
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sender:
            for _ in range(2000):
                sender.sendto(dice.randbytes(dice.randrange(1500)), ("127.0.0.1", server.port))

            self.assertEqual(server.status()["players"], 0)
            self.assertRaises(BlockingIOError, sender.recv, 2000, socket.MSG_DONTWAIT)


class Stopping(ServerTest):
    def test_each_stop_signal_saves_and_exits_0(self):
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            with self.subTest(number.name):
                server = self.new_server().start(preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL))
                server.stop(number)
                self.assertIn("every campaign is saved", server.log())
                self.assertFalse((server.data / "admin.sock").exists())

    def test_a_child_prints_only_the_invite_and_exits_when_its_input_ends(self):
        server = self.new_server("--child").start(stdin=subprocess.PIPE)
        server.process.stdin.write("words are not an end\n")
        server.process.stdin.flush()
        self.assertEqual(server.status()["players"], 0)

        server.process.stdin.close()

        server.wait()
        self.assertEqual(server.process.stdout.read(), "")
        self.assertIn("every campaign is saved", server.log())

    def test_a_save_that_the_disk_refuses_is_reported_and_exits_1(self):
        server = self.new_server().start(stderr=subprocess.PIPE)  # The limit below would stop a log file too.
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, 1))
        bots = self.start_bots(server.invite, "--players", 1, "--seconds", 100)
        wait_until(lambda: server.status()["parties"] == 1, "the party")

        self.assert_fails(server.ctl("stop"), "1 campaign could not be saved")

        server.wait(1)
        bots.close()  # Or they would found the party again.
        self.assertIn("File too large", server.process.stderr.read())
        self.assertEqual(server.start().campaigns(), {})


class Ctl(ServerTest):
    def test_status_describes_an_empty_server(self):
        server = self.start_server()

        status = server.status()

        expected = {"players": 0, "parties": 0, "tick_p99_ms": 0, "late_ticks": 0, "campaigns": []}
        self.assertEqual({key: status[key] for key in expected}, expected)
        self.assertIn("Players: 0\n", server.ctl("status").stdout)

    def test_once_stop_returns_the_folder_and_the_port_are_free(self):
        first = self.start_server()
        second = self.new_server()
        second.port = first.port

        self.assertEqual(first.ctl("stop").returncode, 0)

        self.assertEqual(second.start().invite, first.invite)
        first.wait()

    def test_it_says_when_no_server_runs(self):
        server = self.new_server()
        self.assert_fails(server.ctl("status"), "no server is running", server.data)

        server.start().process.kill()
        server.wait(-signal.SIGKILL)
        self.assert_fails(server.ctl("stop"), "no server is running")

    def test_it_works_with_a_path_too_long_for_a_socket_address(self):
        server = self.start_server(data="a very long name " * 9 + "/é" * 40)

        self.assertEqual(server.status()["players"], 0)

    def test_stalled_callers_hold_up_nobody(self):
        server = self.start_server()
        for _ in range(20):
            stalled = self.own(socket.socket(socket.AF_UNIX))
            stalled.connect(str(server.data / "admin.sock"))
            stalled.sendall(b'{"command":')

        self.assertEqual(server.status()["players"], 0)


class Refusals(ServerTest):
    def test_a_second_server_on_the_same_folder_leaves_the_first_alone(self):
        first = self.start_server()

        self.assert_will_not_start(self.new_server(), "another server is already using", first.data)

        self.assertEqual((first.data / "invite.txt").read_text().strip(), first.invite)
        self.assertEqual(first.status()["players"], 0)

    def test_a_port_in_use_is_named_and_no_invite_is_written(self):
        second = self.new_server(data="other")
        second.port = self.start_server().port

        self.assert_will_not_start(second, second.port, "in use")

        self.assertFalse((second.data / "invite.txt").exists())

    def test_a_folder_that_cannot_be_made_is_named(self):
        (self.folder / "file").touch()

        self.assert_will_not_start(self.new_server(data="file/data"), self.folder / "file/data", "Not a directory")

    def test_a_read_only_folder_or_database_is_named(self):
        server = self.start_server()
        server.stop()
        bound_by_modes = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
        for path, cause in [(server.data, "Permission denied"), (server.data / "whenfolk.db", "read-only")]:
            with self.subTest(cause):
                path.chmod(0o500)
                self.assert_will_not_start(server, path, cause, prefix=bound_by_modes)
                path.chmod(0o700)

    def test_a_bad_setting_is_named_with_its_line(self):
        self.write_settings(b"# Ours\nspeed = 1\nmax_palyers = 8\n")

        self.assert_will_not_start(self.new_server(), "server.ini:3: unknown key 'max_palyers': did you mean max_players?")

    def test_a_value_that_fails_in_use_is_traced_to_where_it_was_set(self):
        taken = self.start_server(data="other").port
        self.write_settings(f"bind = 127.0.0.1\nport = {taken}\n".encode())
        for variables, flags, cause in [({}, [], "server.ini:2: UDP port"), ({"WHENFOLK_PORT": str(taken)}, [], "WHENFOLK_PORT: UDP port"),
                                        ({"WHENFOLK_PORT": "0"}, ["--port", taken], "whenfolk-server: UDP port"),
                                        ({"WHENFOLK_PORT": "many"}, [], "WHENFOLK_PORT: port takes a whole number")]:
            with self.subTest(cause):
                self.assert_fails(run("whenfolk-server", *flags, env={"WHENFOLK_DATA": str(self.folder / "data"), **variables}), cause)

    def test_a_damaged_key_or_database_is_named_and_left_as_it_is(self):
        for name in ("server.key", "join.secret", "whenfolk.db"):
            with self.subTest(name):
                server = self.start_server(data=f"with {name}")
                server.stop()
                (server.data / name).write_text("a shopping list\n" * 10)
                self.assert_will_not_start(server, f"{name} is damaged")
                self.assertEqual((server.data / name).read_text(), "a shopping list\n" * 10)

    def test_a_database_from_a_newer_server_is_left_as_it_is(self):
        server = self.start_server()
        server.stop()
        with contextlib.closing(sqlite3.connect(server.data / "whenfolk.db")) as database:
            database.execute("PRAGMA user_version = 99")
        before = (server.data / "whenfolk.db").read_bytes()

        self.assert_will_not_start(server, "whenfolk.db is from a newer Whenfolk")

        self.assertEqual((server.data / "whenfolk.db").read_bytes(), before)


class Adventures(ServerTest):
    def assert_refused_when_broken(self, pattern, breakage):
        adventure = shutil.copytree(ROOT / "assets/adventure", self.folder / "adventure")
        broken = sorted(adventure.glob(pattern))[0]
        broken.write_text(breakage + "\n" + broken.read_text())
        where = f"{broken.relative_to(adventure)}:1: "

        checked = run("whenfolk-server", "check", adventure)
        self.assertEqual(checked.returncode, 1, checked.stderr)
        self.assertIn(where, checked.stdout)
        self.assert_will_not_start(self.new_server("--adventure", adventure), where)

    def test_the_bundled_one_is_fine(self):
        checked = run("whenfolk-server", "check")

        self.assertEqual((checked.returncode, checked.stdout), (0, "The adventure is fine.\n"), checked.stderr)

    def test_a_broken_map_is_named_with_its_line(self):
        self.assert_refused_when_broken("maps/*.tmx", "<map <")

    def test_a_broken_script_is_named_with_its_line(self):
        self.assert_refused_when_broken("scripts/**/*.lua", "if then")

    def test_a_missing_one_is_named(self):
        self.assert_will_not_start(self.new_server("--adventure", self.folder / "nowhere"), "nowhere", "No such file")
