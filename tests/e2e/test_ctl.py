"""What a host does to players through ctl, against the real server, bots and game."""
import json
import resource
import subprocess

from harness import run, wait_until
from test_server import ServerTest
from windows import Display, Window

NOBODY = "0123456789abcdef" * 4


class CtlTest(ServerTest):
    def ask(self, server, *words):
        result = server.ctl("--json", *words)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout)

    def playing(self, server):
        return [player for player in self.ask(server, "players")["players"] if "party" in player]

    def bot(self, invite, profile, party="Larks", seconds=100):
        return self.start_bots(invite, "--players", 1, "--party", party, "--profile", self.folder / profile, "--seconds", seconds)

    def seat(self, server, profile, party="Larks"):
        """A bot that stays, and its entry in the list of players."""
        before = self.playing(server)
        bot = self.bot(server.invite, profile, party)
        return bot, wait_until(lambda: [player for player in self.playing(server) if player not in before], profile)[0]

    def assert_comes_in(self, invite, profile, party="Larks"):
        self.assertEqual(self.bot(invite, profile, party, seconds=1).finish().report["joined"], 1)

    def assert_turned_away(self, invite, profile, cause):
        self.assertIn(cause, self.bot(invite, profile).finish(1).output)

    def members(self, server):
        return [(member["party"], member["key"]) for member in self.ask(server, "players", "--all")["members"]]


class Naming(CtlTest):
    def test_a_player_is_named_in_any_case_or_by_key_and_never_by_guessing(self):
        server = self.start_server()
        _, first = self.seat(server, "first", "Larks")
        second_bot, second = self.seat(server, "second", "Owls")
        self.assertEqual(first["name"], second["name"])
        self.assertRegex(server.ctl("players").stdout, rf"{first['key'][:12]}  {first['name']} +Larks +127\.0\.0\.1:\d+")

        self.assert_fails(server.ctl("kick", first["name"]), "more than one", first["key"][:12], second["key"][:12], "in Owls")
        self.assert_fails(server.ctl("kick", "Zebedee"), "no connected player", "ctl players")
        self.assert_fails(server.ctl("kick", first["name"] + "x"), f"did you mean {first['name']}?")
        self.assert_fails(server.ctl("kick", first["key"][:3]), "no connected player")
        self.assert_fails(server.ctl("kick", NOBODY), "not connected")
        self.assertEqual(len(self.playing(server)), 2)

        self.ask(server, "kick", second["key"][:8].upper())
        self.assertIn("The host has disconnected you", second_bot.finish(1).output)
        self.assertEqual(self.playing(server), [first])
        self.ask(server, "kick", first["name"].swapcase())
        self.assertEqual(self.playing(server), [])
        self.assert_comes_in(server.invite, "first")

    def test_a_wrong_call_says_how_to_write_it(self):
        for words, cause in [(["kick"], "kick PLAYER"), (["ban", "Old", "Tom"], "quotes"), (["stauts"], "did you mean status?"),
                             (["say"], "say WORDS"), (["say", "é" * 500], "200 characters"), (["stop", "now"], "nothing after")]:
            with self.subTest(words):
                self.assert_fails(run("whenfolk-server", "ctl", *words, cwd=self.folder), cause, code=2)

    def test_a_failure_is_json_too(self):
        result = self.new_server().ctl("players", "--json")

        self.assertEqual(result.returncode, 1)
        self.assertIn("no server is running", json.loads(result.stdout)["error"])


class Admission(CtlTest):
    def test_a_ban_renews_the_invite_and_lasts_until_it_is_lifted(self):
        server = self.start_server()
        old_invite = server.invite
        self.assert_comes_in(old_invite, "friend", "Owls")
        bot, pest = self.seat(server, "pest")

        new_invite = self.ask(server, "ban", pest["key"])["invite"]

        self.assertIn("banned", bot.finish(1).output)
        self.assertNotEqual(new_invite, old_invite)
        self.assertEqual(server.ctl("invite").stdout, new_invite + "\n")
        self.assertNotIn(new_invite.split("/")[3], server.log())
        self.assert_turned_away(old_invite, "pest with a new key", "Wrong invite")
        server.process.kill()
        self.assertEqual(server.start().invite, new_invite)
        self.assertEqual(self.ask(server, "bans")["bans"], [{"name": pest["name"], "key": pest["key"]}])
        self.assert_turned_away(new_invite, "pest", "banned")
        self.assert_comes_in(old_invite, "friend", "Owls")
        self.assert_fails(server.ctl("allow", pest["key"]), "unban it first")

        self.ask(server, "unban", pest["name"])

        self.assertEqual(self.ask(server.restart(), "bans")["bans"], [])
        self.assert_comes_in(old_invite, "pest")

    def test_a_new_invite_takes_the_place_of_the_old_at_once(self):
        server = self.start_server()

        new_invite = server.ctl("new-invite").stdout.splitlines()[-1]

        self.assert_turned_away(server.invite, "late", "Wrong invite")
        self.assert_comes_in(new_invite, "late")

    def test_an_allowed_key_needs_no_invite_and_can_be_the_only_way_in(self):
        server = self.start_server("--allow-list-only")
        self.assert_turned_away(server.invite, "ada", "only the players on its list")
        key = self.ask(server, "players", "--all")["turned_away"][0]["key"]
        wait_until(lambda: f"not on the allow-list (key {key})" in server.log(), "the refusal in the log")

        self.ask(server, "allow", key[:12], "Ada L.")

        self.assertEqual(self.ask(server.restart(), "allowed"), {"allowed": [{"name": "Ada L.", "key": key}], "allow_list_only": True})
        bot = self.bot(f"127.0.0.1:{server.port}", "ada")
        wait_until(lambda: self.playing(server), "Ada")
        self.ask(server, "disallow", "ada l.")
        self.assertIn("only the players on its list", bot.finish(1).output)

    def test_on_a_full_disk_a_ban_is_refused_and_the_server_is_not_healthy(self):
        server = self.new_server().start(stderr=subprocess.PIPE)  # The limit below would stop a log file too.
        self.assertEqual(server.ctl("health").returncode, 0)
        limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        _, player = self.seat(server, "ada")

        self.assert_fails(server.ctl("ban", player["key"]), "File too large")

        self.assertEqual((self.ask(server, "bans")["bans"], self.playing(server)), ([], [player]))
        wait_until(lambda: server.status()["unsaved"] == 1, "a save to fail")
        self.assert_fails(server.ctl("health"), "cannot save")
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
        server.stop()
        self.assert_fails(server.ctl("health"), "no server is running")


class Parties(CtlTest):
    def test_a_lost_key_gives_its_place_in_each_party_to_a_new_one(self):
        server = self.start_server()
        for party in ("Larks", "Owls"):
            bot, lost = self.seat(server, "lost", party)
            self.ask(server, "kick", lost["key"])
            bot.finish(1)
        server.restart()
        self.assert_fails(server.ctl("replace", lost["key"], NOBODY, "Wrens"), "no party is named 'Wrens'")

        self.ask(server, "replace", lost["name"], NOBODY, "owls")
        self.assertEqual(self.members(server), [("Larks", lost["key"]), ("Owls", NOBODY)])
        self.ask(server, "replace", NOBODY, lost["key"])
        self.ask(server, "replace", lost["key"][:6], NOBODY)

        server.process.kill()
        self.assertEqual(self.members(server.start()), [("Larks", NOBODY), ("Owls", NOBODY)])
        self.assert_fails(server.ctl("replace", lost["key"], "f" * 64), "not a member")

    def test_a_freed_party_keeps_its_progress_even_when_moved_to_the_start(self):
        server = self.start_server("--speed", 16)
        self.start_bots(server.invite, "--party", "Larks", "--battles", 1).finish()
        before = server.restart().campaigns()["Larks"]
        self.assertEqual(before["battles_won"], 1)
        self.assertNotEqual(before["map"], "village")

        self.ask(server, "free", "larks")
        self.assertEqual(server.campaigns()["Larks"], before)
        self.ask(server, "free", "larks", "--to-start")
        self.assertEqual(server.campaigns()["Larks"], {**before, "map": "village"})


class InTheGame(CtlTest):
    def enter(self, server, profile, *flags):
        return self.own(Window(self.display, self.folder / profile, server.invite, "--name", "Ada", "--party", "Larks", *flags))

    def key_of(self, profile):
        return run("whenfolk", "--profile", self.folder / profile, "--show-key").stdout.strip()

    def setUp(self):
        super().setUp()
        self.display = self.own(Display())

    def test_a_player_hears_the_host_and_is_told_of_a_kick_and_a_ban(self):
        server = self.start_server()
        window = self.enter(server, "ada", "--language", "fr")
        window.expect("map: village")
        self.assertEqual(self.playing(server)[0]["key"], self.key_of("ada"))

        self.assertIn("1 player:", self.ask(server, "say", "Pause", "café, 100%s")["message"])
        window.expect("chat: Hôte: Pause café, 100%s")
        self.assert_fails(server.ctl("say", "two\nlines"), "on one line")
        self.ask(server, "free", "Larks")
        window.expect("connection: reconnecting")
        window.expect("connection: playing")
        self.ask(server, "kick", "ada")
        window.expect("whenfolk: L'hôte a mis fin")
        window.expect("screen: trouble")
        window.quit(1)

        self.ask(server, "ban", "ada")
        window = self.enter(server, "ada")
        window.expect("whenfolk: The host has banned you")
        window.quit(1)

    def test_a_player_who_is_turned_away_can_tell_the_host_their_key(self):
        server = self.start_server("--allow-list-only")
        window = self.enter(server, "ada")
        shown = window.expect(r"whenfolk: This server admits only .*key, \W?([0-9a-f]{12})")[1]
        window.expect("screen: trouble")
        window.press("z")
        window.expect("screen: title")
        window.pick("Transfer")
        window.pick("Copy my public key")
        whole = window.expect("whenfolk: Your public key is copied.* ([0-9a-f]{64})")[1]
        window.quit()

        self.ask(server, "allow", shown)

        self.assertEqual(self.ask(server, "allowed")["allowed"], [{"name": "", "key": whole}])
        self.enter(server, "ada").expect("map: village")
        self.assertEqual(self.ask(server, "players", "--all")["turned_away"], [])

    def test_one_who_came_back_under_a_new_key_takes_over_their_old_place(self):
        server = self.start_server()
        window = self.enter(server, "old")
        window.expect("map: village")
        window.quit()
        window = self.enter(server, "new")
        window.expect("map: village")

        self.ask(server, "replace", self.key_of("old"), "Ada")

        window.expect("connection: reconnecting")
        window.expect("connection: playing")
        self.assertEqual(self.members(server), [("Larks", self.key_of("new"))])
