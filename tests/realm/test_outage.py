"""A database that crashes and comes back."""
import signal
import time

from harness import wait_until
from realms import RealmTest
from services import PASSWORD
from witnesses import Ledger, Players, check_told_is_stored


class OutageTest(RealmTest):
    def test_play_pauses_while_the_database_is_down_and_goes_on_with_nothing_saved_lost(self):
        servers = [self.start_member(), self.start_member()]
        ledger = Ledger(self.postgres)
        players = self.own(Players(servers[0].invite, 6))
        seats = players.wait_until_seated(self.postgres)
        players.wait_for_victories(seats)

        self.postgres.crash()
        wait_until(lambda: all(server.health() == 503 for server in servers), "the leases to be unsafe")
        for server in servers:
            self.assertEqual(server.health("/alive"), 200)
            self.assertIn("cannot reach its realm's database", server.ctl("health").stderr)
            self.assertTrue(server.status()["cut_off"])
            server.process.send_signal(signal.SIGSTOP)  # So that no retry can make good a false report.
        self.postgres.start()
        check_told_is_stored(players, self.postgres)

        back_at = time.monotonic()
        for server in servers:
            server.process.send_signal(signal.SIGCONT)
        wait_until(lambda: all(server.health() == 200 for server in servers), "the servers to reconnect")
        print(f"the servers were ready {time.monotonic() - back_at:.1f} s after the database")
        players.wait_for_victories(seats)
        ledger.check(players)
        players.stop()
        for server in servers:
            self.assertIn("play is paused", server.log())
            self.assertNotIn(PASSWORD, server.log())
