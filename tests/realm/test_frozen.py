"""A server that is frozen past its lease, and then woken."""
import signal
import time

from harness import wait_until
from realms import RealmTest
from witnesses import Ledger, Players, check_told_is_stored, holders, stored


class FrozenTest(RealmTest):
    def test_a_woken_server_cannot_overwrite_what_its_party_has_won_elsewhere(self):
        frozen = self.start_member()
        ledger = Ledger(self.postgres)
        players = self.own(Players(frozen.invite, 3))
        [(party, number)] = players.wait_until_seated(self.postgres).items()
        other = self.start_member()
        players.wait_for_victories([party])
        wait_until(lambda: len(frozen.status()["realm"]) == 2, "the servers to meet")
        players.wait_for_victories([party])  # By which time the players know of both.

        frozen_at = time.monotonic()
        frozen.process.send_signal(signal.SIGSTOP)
        check_told_is_stored(players, self.postgres)
        seats = players.wait_until_seated(self.postgres, gone=number)
        print(f"the party was playing again {players.seconds_until_back(frozen_at):.1f} s after its server froze")
        players.wait_for_victories([party])
        newer = stored(self.postgres)[party]

        frozen.process.send_signal(signal.SIGCONT)
        wait_until(lambda: frozen.health() == 200 and frozen.status()["parties"] == 0, "the woken server to let go")
        self.assertEqual(frozen.campaigns()[party]["server"], f"127.0.0.1:{other.port}")
        frozen.stop()  # Which saves whatever it still takes for its own.

        self.assertEqual(holders(self.postgres), seats)
        self.assertEqual(stored(self.postgres)[party].fence, newer.fence)
        ledger.check(players)
        players.stop()
