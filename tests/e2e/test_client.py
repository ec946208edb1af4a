"""The real client, on its own X display and driven by key presses alone, against the real server."""
import array
import re
import signal
from pathlib import Path

from harness import PATIENCE, ROOT, ProgramTest, run, wait_until
from windows import Display, Window, read_dialogs


class ClientTest(ProgramTest):
    def open(self, profile, *arguments, display=None, **environment):
        return self.own(Window(display or self.own(Display()), self.folder / profile, *arguments, **environment))

    def enter(self, invite, name, party):
        window = self.open(name, invite, "--name", name, "--party", party)
        window.expect("map: village")
        return window

    def fill_join_screen(self, window, invite, name):
        window.expect("screen: title")
        window.pick("Join")
        window.pick("Type an invite")
        window.expect("screen: invite")
        window.type(invite)
        window.press("Return")
        window.type(name)
        window.press("Return")

    def new_game(self, window, name):
        window.press("z")
        window.expect("screen: name")
        window.type(name)
        window.press("Return")

    def keep_the_hero(self, window):
        """A new game opens on the making of its first hero."""
        window.expect("focus: creation")
        window.press("z")
        window.expect("focus: field")


def talk_to_anselme(window):
    """He stands to the right of the start: edges that way until he is within reach."""
    wait_until(lambda: window.poll("dialog: Old Anselme") or window.press("l", "z"), "the villager to speak")
    read_dialogs([window], "focus: field")


def fight(windows):
    """Each player attacks on every turn, until the battle is over."""
    fighting = list(windows)

    def all_done():
        for window in fighting[:]:
            if found := window.poll("(turn)|mode: aftermath"):
                window.press("z", "z") if found[1] else fighting.remove(window)
        return not fighting

    wait_until(all_done, "the end of the battle", timeout=3 * PATIENCE)


def heroes_commanded(window):
    return set(re.findall(r"^command: (.+): Attack$", window.log(), re.MULTILINE))


def children_of(process):
    return [int(pid) for pid in Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()]


class PlayingTogetherTest(ClientTest):
    def test_three_friends_win_a_battle_and_find_it_saved_after_a_restart(self):
        server = self.start_server("--seed", 1)
        ada = self.enter(server.invite, "Ada", "Larks")
        bo = self.enter(server.invite, "Bo", "Larks")
        cy = self.open("Cy")
        self.fill_join_screen(cy, server.invite, "Cy")
        cy.expect("party: Larks")
        cy.press("z")
        cy.expect("map: village")
        friends = [ada, bo, cy]
        others = self.start_bots(server.invite, "--players", 3, "--party", "Owls", "--battles", 1, timeout=300)

        bo.press("t")
        bo.expect("focus: chat")
        bo.type("I like jokes, Tizzy")  # All of them keys that walk, confirm or cancel.
        bo.press("Return")
        for window in friends:
            window.expect("chat: Bo: I like jokes, Tizzy$")
        talk_to_anselme(cy)

        for window in friends:
            window.hold("Up")
        for window in friends:
            window.expect("mode: battle")
            window.release("Up")
        fight(friends)
        read_dialogs(friends, "mode: field")

        commanded = [heroes_commanded(window) for window in friends]
        self.assertEqual([len(heroes) for heroes in commanded], [1, 1, 1])
        self.assertEqual(len(set.union(*commanded)), 3)
        self.assertEqual(others.finish().report["disconnects"], 0)
        wait_until(lambda: server.campaigns()["Larks"]["battles_won"] == 1, "the victory to be saved")
        before = server.campaigns()["Larks"]
        self.assertEqual(before["map"], "forest")
        self.assertGreater(before["xp"], 0)

        server.restart()
        for window in friends:
            window.expect("connection: reconnecting")
            window.expect("connection: playing")
        wait_until(lambda: server.status()["players"] == 3, "all three to be back")
        self.assertEqual(server.campaigns()["Larks"], before)
        self.assertGreaterEqual(server.campaigns()["Owls"]["battles_won"], 1)

    def test_a_stranger_waits_to_be_admitted_and_a_copied_invite_leads_straight_in(self):
        server = self.start_server()
        ada = self.open("Ada", server.invite, "--name", "Ada")
        ada.expect("screen: lobby")
        ada.press("z")
        ada.expect("screen: founding")
        ada.paste("Été")
        ada.press("Return")
        ada.expect("map: village")

        bo = self.open("Bo", server.invite, "--name", "Bo", "--party", "été", "--language", "fr")
        bo.expect("waiting: Un membre de l'équipe")
        ada.expect("knock: Bo")
        ada.press("Escape", "z")
        ada.expect("panel: Admit Bo")
        bo.expect("map: village")

        ada.choose("Copy invite")
        ada.expect("notice: Invite copied")
        cy = self.open("Cy", "--name", "Cy", display=ada.display)
        cy.expect("screen: title")
        cy.pick("Join")
        cy.pick(r"127\.0\.0\.1:\d+ \| Invite on the clipboard")
        cy.expect("screen: invite")
        cy.press("Return")
        cy.expect("map: village")
        self.assertEqual((server.status()["players"], list(server.campaigns())), (3, ["Été"]))


class PlayingAloneTest(ClientTest):
    def saved_parties(self, window):
        return re.findall(r"^party: (.+)$", window.log(), re.MULTILINE)

    def test_new_games_get_a_local_server_that_ends_with_the_client(self):
        first = self.open("Jeux d'été", LC_ALL="C")
        first.expect("screen: title")
        self.new_game(first, "Ada")
        first.expect("map: ")
        [local_server] = children_of(first.process)
        first.quit()
        self.assertFalse(Path(f"/proc/{local_server}").exists())

        again = self.open("Jeux d'été", display=first.display)
        again.expect("screen: title")
        again.pick("New game")
        again.expect("screen: name")
        again.press("Return")  # Under the name remembered.
        self.keep_the_hero(again)
        again.choose("Quit to title")
        again.expect("screen: title")
        self.assertEqual(self.saved_parties(again), ["Ada", "Ada 2", "Ada"])  # Before, and now with the latest first.
        again.pick("Ada: automatic save")
        again.expect("map: ")

    def test_the_local_server_does_not_outlive_a_killed_client(self):
        window = self.open("Ada")
        window.expect("screen: title")
        self.new_game(window, "Ada")
        window.expect("map: ")
        window.process.kill()
        window.wait(-signal.SIGKILL)
        wait_until(lambda: run("whenfolk-server", "ctl", "--data", window.profile / "server", "status").returncode == 1,
                   "the local server to exit")

    def test_a_local_server_that_cannot_start_says_why(self):
        (self.folder / "Ada/server").mkdir(parents=True)
        (self.folder / "Ada/server/server.ini").write_text("speed = fast\n")
        window = self.open("Ada")
        window.expect("screen: title")
        self.new_game(window, "Ada")
        window.expect("whenfolk: The game's own server could not start.*server.ini:1: speed")
        window.expect("screen: trouble")
        window.press("z")
        window.expect("screen: title")

    def test_the_title_music_reaches_the_audio_device(self):
        recording = self.folder / "mix.raw"
        self.open("Ada", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(recording)).expect("screen: title")

        def loudest():
            samples = recording.read_bytes()
            return max(array.array("h", samples[:len(samples) // 2 * 2]), default=0)

        wait_until(lambda: loudest() > 2000, "the music")

    def test_without_an_audio_device_the_game_says_so_and_plays_on(self):
        window = self.open("Ada", SDL_AUDIODRIVER="unplugged")
        window.expect("notice: No audio device.*unplugged")
        window.expect("screen: title")
        self.new_game(window, "Ada")
        window.expect("map: ")

    def test_a_bad_line_of_settings_is_numbered_and_the_file_is_left_alone(self):
        settings = self.folder / "Ada/settings.ini"
        settings.parent.mkdir()
        settings.write_bytes(written := b"\xef\xbb\xbfLanguage = FR\r\ncolour = red\r\n")
        window = self.open("Ada")
        window.expect("whenfolk: .*settings.ini:2: les clés sont")
        window.expect("screen: title")
        self.new_game(window, "Ada")
        window.expect("map: ")
        self.assertEqual(settings.read_bytes(), written)


class RefusalTest(ClientTest):
    def test_a_wrong_invite_is_named_as_the_cause(self):
        server = self.start_server()
        secret = server.invite[-8:]
        wrong = server.invite[:-8] + ("A" * 8 if secret != "A" * 8 else "B" * 8)
        window = self.open("Ada", wrong, "--name", "Ada", "--party", "Larks")
        window.expect("whenfolk: .*invite")
        window.expect("screen: trouble")
        window.quit(expected=1)
        self.assertEqual(server.campaigns(), {})

    def test_a_changed_key_stops_a_bare_address_until_an_invite_vouches_for_it(self):
        first = self.start_server("--open")
        address = f"127.0.0.1:{first.port}"
        display = self.own(Display())

        def visit(place, outcome):
            window = self.open("Ada", place, "--name", "Ada", display=display)
            window.expect(outcome)
            window.quit(expected=int(outcome != "screen: lobby"))

        visit(address, "screen: lobby")
        first.stop()
        second = self.new_server("--open", data="other")
        second.port = first.port
        second.start()
        visit(address, "whenfolk: .*key")
        visit(second.invite, "screen: lobby")
        visit(address, "screen: lobby")


class CommandLineTest(ClientTest):
    def test_a_wrong_call_exits_with_2_and_names_the_cause(self):
        for arguments, cause in ((["whenfolk://127.0.0.1:7230/cut"], "cut short"), (["--language", "xx"], "en or fr"),
                                 (["--name", "x" * 17], "1 to 16"), (["--party", "Larks"], "needs an invite"),
                                 (["render", "map.tmx"], "picture")):
            result = run("whenfolk", *arguments)
            self.assertEqual(result.returncode, 2, arguments)
            self.assertIn(cause, result.stderr)

    def test_render_needs_no_display(self):
        picture = self.folder / "village.png"
        result = run("whenfolk", "render", ROOT / "assets/adventure/maps/village.tmx", picture, "--scenery", env={})
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(picture.read_bytes()[:4], b"\x89PNG")
