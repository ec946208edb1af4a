"""Bots play on a real server over real UDP: through loss, through a restart, and against each kind of refusal."""
import shutil
import signal

from harness import ROOT, ProgramTest, run, wait_until
from proxy import LossyProxy

QUICKLY = ("--speed", 4)
UNPINNED = ("--adventure", ROOT / "assets/adventure")


class Playing(ProgramTest):
    def assert_two_parties_won_twice(self, bots, server):
        report = bots.finish().report
        self.assertEqual((report["joined"], report["disconnects"], report["ending"]), (6, 0, None))
        self.assertGreaterEqual(report["battles_won"], 4)
        self.assertGreater(report["bytes_down"], 0)
        self.assertGreater(report["input_ack_p99_ms"], 0)

        wait_until(lambda: sum(c["battles_won"] for c in server.campaigns().values()) >= report["battles_won"], "the saves")
        self.assertEqual(len(server.campaigns()), 2)
        for campaign in server.campaigns().values():
            self.assertGreaterEqual(campaign["battles_won"], 2)
            self.assertGreater(campaign["xp"], 0)
        self.assertGreater(server.status()["tick_p99_ms"], 0)

    def test_six_bots_win_two_battles_at_real_speed_with_and_without_loss(self):
        # Both runs mostly wait for the game's clock, so they share the wait.
        clear, lossy = self.start_server("--seed", 1, *UNPINNED, data="clear"), self.start_server("--seed", 2, data="lossy")
        proxy = self.own(LossyProxy(lossy, loss=0.2, seed=3))
        direct, relayed = (self.start_bots(way.invite, "--players", 6, "--battles", 2) for way in (clear, proxy))

        with self.subTest("no loss"):
            self.assert_two_parties_won_twice(direct, clear)
        with self.subTest("a fifth lost each way"):
            self.assert_two_parties_won_twice(relayed, lossy)
            for way in ("up", "down"):
                self.assertAlmostEqual(proxy.dropped[way] / proxy.seen[way], 0.2, delta=0.05)

    def test_campaigns_outlive_a_restart_and_a_profile_resumes_them(self):
        server = self.start_server("--seed", 4, *QUICKLY)
        flags = ("--players", 6, "--battles", 1, "--profile", self.folder / "bots")
        self.start_bots(server.invite, *flags).finish()
        wait_until(lambda: server.status()["players"] == 0, "the bots to leave")
        before = server.campaigns()
        self.assertEqual([campaign["battles_won"] >= 1 for campaign in before.values()], [True, True])

        self.assertEqual(server.restart().campaigns(), before)

        self.start_bots(server.invite, *flags).finish()
        after = server.restart().campaigns()
        self.assertEqual(after.keys(), before.keys())
        for name, campaign in after.items():
            self.assertGreater(campaign["battles_won"], before[name]["battles_won"])
            self.assertGreater(campaign["xp"], before[name]["xp"])

    def test_a_committed_victory_outlives_a_crash_and_the_bots_come_back(self):
        server = self.start_server("--seed", 5, *QUICKLY)
        self.start_bots(server.invite, "--players", 3, "--party", "Lanterns", "--seconds", 100)
        wait_until(lambda: server.campaigns().get("Lanterns", {}).get("battles_won"), "a victory", timeout=100)

        server.process.kill()
        server.wait(-signal.SIGKILL)

        self.assertGreaterEqual(server.start().campaigns()["Lanterns"]["battles_won"], 1)
        wait_until(lambda: server.status()["players"] == 3, "the bots to reconnect")


class Walkthroughs(ProgramTest):
    """The simulator plays the whole story. These take a short cut through it, with the real programs."""

    def adventure_ending_in_the_between(self, route=None):
        folder = self.folder / "adventure"
        shutil.copytree(ROOT / "assets/adventure", folder)
        manifest = folder / "adventure.lua"
        manifest.write_text(manifest.read_text().replace('arrival_room = "morning"', 'arrival_room = "between"')
                            .replace('maps = {', 'maps = { "morning",'))
        if route:
            (folder / "walkthrough.txt").write_text(route)
        return folder

    def test_three_bots_follow_the_route_from_a_random_start_and_report_their_ending(self):
        adventure = self.adventure_ending_in_the_between()
        server = self.start_server("--adventure", adventure, "--speed", 8)

        report = self.start_bots(server.invite, "--players", 3, "--walkthrough", "--adventure", adventure, timeout=240).finish().report

        self.assertEqual((report["joined"], report["ending"], report["error"]), (3, "between", None))
        self.assertGreaterEqual(report["battles_won"], 3)

    def test_a_mistake_in_the_route_or_an_unknown_ending_is_named(self):
        server = self.start_server()
        adventure = self.adventure_ending_in_the_between('ending morning\ngoal "Anselme"\n  visit village anselm\n')

        mistaken = self.start_bots(server.invite, "--walkthrough", "--adventure", adventure).finish(expected=1)
        unknown = self.start_bots(server.invite, "--walkthrough", "--ending", "noon").finish(expected=1)

        self.assertEqual(mistaken.report["error"], "walkthrough.txt:3: map 'village' has no 'anselm'")
        self.assertEqual(unknown.report["error"], "walkthrough.txt: it has no ending 'noon'")

    def test_an_ending_without_a_walkthrough_and_two_goals_are_wrong_calls(self):
        for flags in (("--battles", 1, "--ending", "morning"), ("--battles", 1, "--walkthrough")):
            self.assertEqual(run("whenfolk-bot", "127.0.0.1:9", *flags).returncode, 2)


class Refusals(ProgramTest):
    def assert_refused(self, invite, cause, players=1, joined=0):
        bots = self.start_bots(invite, "--players", players, "--battles", 1).finish(expected=1)
        self.assertRegex(bots.output, cause)
        self.assertLessEqual(bots.report["joined"], joined)

    def invite_from_before_losing(self, server, name):
        old = server.invite
        server.stop()
        (server.data / name).unlink()
        server.start()
        return old

    def test_a_wrong_invite_is_named(self):
        self.assert_refused(self.invite_from_before_losing(self.start_server(), "join.secret"), r"\binvite\b")

    def test_a_changed_server_key_is_named(self):
        self.assert_refused(self.invite_from_before_losing(self.start_server(), "server.key"), r"\bkey\b")

    def test_a_full_server_is_named(self):
        self.assert_refused(self.start_server("--max-players", 2).invite, r"\bfull\b", players=3, joined=2)

    def test_only_an_open_server_admits_a_bare_address(self):
        private, public = self.start_server(data="private"), self.start_server("--open", data="open")

        self.assert_refused(f"127.0.0.1:{private.port}", r"\binvite\b")
        self.assertEqual(self.start_bots(f"127.0.0.1:{public.port}", "--players", 1, "--seconds", 2).finish().report["joined"], 1)
