"""The shipped job, under a real Nomad agent: routing, a rolling update and a kill."""
import unittest

from deployment import SERVERS, Deployment, check_clean_stop, kill_busiest, update
from harness import ProgramTest
from services import PASSWORD, Nomad, Postgres
from witnesses import Ledger, Players

BOTS = 12


class NomadTest(ProgramTest):
    def test_players_are_spread_and_lose_nothing_to_a_rolling_update_and_nothing_saved_to_a_kill(self):
        postgres = self.own(Postgres(self.folder))
        nomad = self.own(Nomad(self.folder))
        nomad.run("node", "meta", "apply", "whenfolk_address=localhost")
        realm = Deployment(self.folder, postgres, nomad, settle="1s", speed=4, seed=1)
        self.assertIn("//localhost:7230/", realm.invite)
        ledger = Ledger(postgres)

        players = self.own(Players(realm.invite, BOTS))
        seats = players.wait_until_seated(postgres)
        self.assertGreater(len(set(seats.values())), 1)
        self.assertEqual(sorted(server["address"] for server in realm.status(2)["realm"]),
                         [f"127.0.0.1:{7230 + index}" for index in range(SERVERS)])
        players.wait_for_victories(seats)

        seconds, report = update(realm, players)
        print(f"a rolling update took {seconds:.1f} s")
        self.assertEqual(report["disconnects"], 0)
        self.assertGreaterEqual(report["battles_won"], len(seats))
        ledger.check(players)

        players = self.own(Players(realm.invite, BOTS))
        players.wait_until(lambda: players.all_in, "new players")
        players.wait_for_victories(players.wait_until_seated(postgres))
        parties, seconds = kill_busiest(realm, players)
        print(f"{len(parties)} parties were playing again {seconds:.1f} s after their server was killed")
        players.wait_for_victories(parties)
        ledger.check(players)
        players.stop()
        self.assertNotIn(PASSWORD, realm.logs())


class CleanStopTest(unittest.TestCase):
    SAVED = "stopping: a signal asked for it\nevery campaign is saved\n"
    SLOW = "whenfolk-server: WHENFOLK_DATABASE: PostgreSQL: the database does not answer\n"
    LOST = {"ExitCode": -1, "Message": "executor: error waiting on process: rpc error: code = Unavailable"}

    def check(self, log, *ends):
        check_clean_stop([{"Type": "Terminated", "ExitCode": 0, "Signal": 0, "Message": "", **end} for end in ends], log)

    def test_neither_a_lost_exit_code_nor_a_slow_database_is_the_servers_fault(self):
        self.check(self.SAVED, {})
        self.check(self.SAVED, self.LOST)
        self.check(self.SLOW + self.SAVED, {"ExitCode": 1}, {})

    def test_any_other_end_is(self):
        for log, *ends in [(self.SAVED,), (self.SAVED, {"ExitCode": 99}), (self.SAVED, {"Signal": 9}), (self.SAVED, {"ExitCode": -1}),
                           (self.SAVED, {"ExitCode": 1}, {}), (self.SLOW + self.SAVED, {"ExitCode": 99}, {}),
                           (self.SAVED + "SUMMARY: AddressSanitizer: 8 byte(s) leaked\n", self.LOST),
                           ("stopping: a signal asked for it\n", self.LOST)]:
            with self.subTest(log=log, ends=ends), self.assertRaises(AssertionError):
                self.check(log, *ends)
