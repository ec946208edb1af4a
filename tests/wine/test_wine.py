"""The Windows zip under Wine, in a folder with spaces and letters from outside ASCII, with real key presses."""
import json
import re
import signal
import socket
import struct
import tempfile
from pathlib import Path

from harness import PATIENCE, pinned_adventure, wait_until
from test_client import ClientTest, fight
from windows import read_dialogs
from wine import Wine, WineServer, WineWindow

wine = None


def setUpModule():
    global wine
    wine = Wine()


def tearDownModule():
    wine.close()


class WineTest(ClientTest):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="Zoë's ", dir=wine.home))

    def play(self, profile, *arguments):
        return self.own(WineWindow(wine, self.folder / profile, *arguments))

    def serve(self, *flags):
        return self.own(WineServer(wine, self.folder / "données", "--adventure", pinned_adventure(), *flags)).start()

    def assert_runs(self, *arguments, code=0):
        """Of whenfolk-server, called from the test's folder. Returns what it printed."""
        result = wine.run(wine.server, *arguments, cwd=self.folder)
        self.assertEqual(result.returncode, code, result.stdout + result.stderr)
        return result.stdout + result.stderr

    def win_a_battle(self, window, picture):
        window.hold("Up")
        window.expect("mode: battle")
        window.release("Up")
        window.expect("turn")
        wine.screenshot(picture)
        window.press("z", "z")
        fight([window])
        read_dialogs([window], "mode: field")


class PlayerTest(WineTest):
    def test_a_pasted_invite_leads_to_a_linux_server_and_a_battle_is_won_there(self):
        server = self.start_server("--seed", 1, "--speed", 2)
        ada = self.play("Ada")
        ada.expect("screen: title")
        ada.pick("Join")
        ada.pick("Type an invite")
        ada.expect("screen: invite")
        ada.paste(server.invite)
        ada.press("Return")
        ada.type("Ada")
        ada.press("Return")
        ada.expect("screen: lobby")
        ada.press("z")
        ada.expect("screen: founding")
        ada.press(*["BackSpace"] * 16)
        ada.paste("Été")
        ada.press("Return")
        ada.expect("map: village")
        self.win_a_battle(ada, "battle")
        wait_until(lambda: server.campaigns()["Été"]["battles_won"] == 1, "the victory to be saved")

    def test_a_new_game_is_saved_when_the_window_closes_and_continues(self):
        first = self.play("Ada", "--adventure", pinned_adventure())
        first.expect("screen: title")
        self.new_game(first, "Ada")
        self.keep_the_hero(first)
        first.hold("Up")
        first.expect("map: forest")
        first.release("Up")
        first.quit()

        again = self.play("Ada", "--adventure", pinned_adventure())
        again.expect("choice: Ada: automatic save")
        wine.screenshot("continue")
        again.press("z")
        again.expect("map: forest")

    def test_a_linux_friend_joins_a_new_game_by_its_invite(self):
        ada = self.play("Ada", "--adventure", pinned_adventure())
        ada.expect("screen: title")
        self.new_game(ada, "Ada")
        self.keep_the_hero(ada)
        ada.choose("Invite friends")
        ada.pick("Copy the LAN invite")
        ada.expect("invites: copied")
        invite = wait_until(lambda: re.match(r"whenfolk://192\.168\.7\.5:\S+", wine.clipboard()), "the invite")[0]
        wine.screenshot("invite")
        self.assertEqual(self.start_bots(invite, "--seconds", 1).finish().report["joined"], 1)
        ada.expect("notice: Bot 1 has left")  # Until then, closing the window would only warn.

    def test_the_server_of_a_new_game_exits_when_the_game_is_killed(self):
        ada = self.play("Ada")
        ada.expect("screen: title")
        self.new_game(ada, "Ada")
        ada.expect("focus: creation")
        child = WineServer(wine, ada.profile / "server")
        self.own(child)
        self.assertEqual(child.status()["players"], 1)
        ada.process.kill()
        ada.wait(-signal.SIGKILL)
        wait_until(lambda: "no server is running" in child.ctl("status").stderr, "the server to exit")
        self.assertEqual(list(child.start().campaigns()), ["Ada"])

    def test_a_registered_link_reaches_the_game_and_a_bad_one_is_shown_in_a_message_box(self):
        own, merged = "HKCU\\Software\\Classes\\whenfolk", "HKCR\\whenfolk"
        for key in own, merged:
            wine.run("reg", "delete", key, "/f")
        self.assertIn("links now open", wine.run("cmd", "/c", "open-invite-links.cmd", cwd=wine.game.parent).stdout)
        wine.run("reg", "copy", own, merged, "/s", "/f").check_returncode()  # Windows merges them itself.
        wine.open("whenfolk://nonsense/!")
        wine.focus("^Whenfolk$")
        wine.screenshot("message-box")
        wait_until(lambda: wine.display.xdotool("key", "Return") or not wine.windows("^Whenfolk$"), "the box to close")


class HostTest(WineTest):
    def test_linux_bots_win_a_battle_over_ipv4_and_ipv6_and_a_backup_restores_it(self):
        server = self.serve("--speed", 4)
        self.assertIn("//192.168.7.5:", server.invite)
        for party, host in ("Larks", "192.168.7.5"), ("Owls", "[::1]"):
            bots = self.start_bots(server.invite.replace("192.168.7.5", host), "--party", party, "--battles", 1)
            self.assertEqual(bots.finish().report["disconnects"], 0)
        server.restart()
        self.assertEqual({name: c["battles_won"] for name, c in server.campaigns().items()}, {"Larks": 1, "Owls": 1})
        server.ctl("backup").check_returncode()
        saved = server.campaigns()
        server.stop()
        (server.data / "whenfolk.db").write_text("damaged")
        server.ctl("restore").check_returncode()
        self.assertEqual(server.start().campaigns(), saved)

    def test_ctrl_c_saves_and_stops(self):
        server = self.serve()
        server.process.send_signal(signal.SIGINT)
        server.wait()
        self.assertIn("every campaign is saved", server.log())

    def test_a_taken_folder_or_port_is_refused(self):
        server = self.serve()
        self.assertIn("already using données", self.assert_runs("--data", "données", "--port", 0, code=1))
        self.assertIn("already in use", self.assert_runs("--data", "other", "--port", server.port, code=1))

    def test_ctl_is_obeyed_only_after_the_password(self):
        server = self.serve()
        port, password = struct.unpack("!H32s", (server.data / "admin.ticket").read_bytes())

        def ask(offered, command):
            with socket.create_connection(("127.0.0.1", port), PATIENCE) as line:
                line.sendall(offered + json.dumps({"command": command}).encode() + b"\n")
                try:
                    return line.makefile().read()
                except ConnectionResetError:
                    return ""

        self.assertEqual(ask(bytes(32), "stop"), "")
        self.assertEqual(json.loads(ask(password, "status"))["players"], 0)
        server.stop()
        self.assertFalse((server.data / "admin.ticket").exists())


class AuthorTest(WineTest):
    def test_a_new_adventure_is_checked_drawn_served_and_downloaded(self):
        self.assert_runs("new", "Mon île\\à moi")
        adventure = self.folder / "Mon île/à moi"
        self.assert_runs("check", wine.name(adventure))
        first_map = min(adventure.glob("maps/*.tmx"))
        wine.run(wine.game, "render", wine.name(first_map), "île.png", cwd=self.folder).check_returncode()
        self.assertTrue((self.folder / "île.png").read_bytes().startswith(b"\x89PNG"))
        server = self.own(WineServer(wine, self.folder / "data", "--adventure", wine.name(adventure))).start()
        ada = self.play("Ada", server.invite, "--name", "Ada", "--party", "Larks")
        ada.expect("map: ")
        self.assertTrue(list(ada.profile.glob("cache/*")))
        first_map.write_text("<map>\n<")
        self.assertRegex(self.assert_runs("check", "Mon île\\à moi\\", code=1), f"maps/{first_map.name}:2: ")
