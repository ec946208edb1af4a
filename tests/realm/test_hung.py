"""A database that takes connections and never answers."""
import signal
import time

from harness import wait_until
from realms import RealmTest
from witnesses import Players


class HungTest(RealmTest):
    def test_a_hung_database_holds_up_neither_a_server_nor_its_stop_which_admits_the_loss(self):
        server = self.start_member()
        players = self.own(Players(server.invite, 3, "--seconds", 3600, "--still"))
        players.wait_until_seated(self.postgres)

        self.postgres.send_signal(signal.SIGSTOP)
        wait_until(lambda: "the database does not answer" in server.log(), "the server to notice")
        self.assertEqual(server.health("/alive"), 200)
        asked_at = time.monotonic()
        server.process.terminate()
        wait_until(lambda: server.health() == 503, "the server to turn players away")

        server.wait(expected=1)
        print(f"the stop took {time.monotonic() - asked_at:.1f} s")
        self.assertIn("the latest progress of 1 campaign could not be saved", server.log())
