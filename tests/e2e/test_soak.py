"""Minutes of play through loss, restarts and crashes, during which no saved victory may go missing."""
import random
import signal

from harness import ProgramTest, wait_until
from proxy import LossyProxy

PLAYERS = 30


def victories(server):
    return {name: campaign["battles_won"] for name, campaign in server.campaigns().items()}


class Soak(ProgramTest):
    def test_no_saved_victory_is_lost_however_the_server_ends(self):
        dice = random.Random(1)
        server = self.start_server("--seed", 1, "--speed", 4)
        proxy = self.own(LossyProxy(server, loss=0.1, seed=2))
        self.start_bots(proxy.invite, "--players", PLAYERS, "--seconds", 550, timeout=600)

        for _ in range(12):
            goal = sum(victories(server).values()) + dice.randint(5, 25)
            wait_until(lambda: server.status()["players"] == PLAYERS, "every bot to be in")
            wait_until(lambda: sum(victories(server).values()) >= goal, "more victories")
            before = victories(server)

            ending, code = dice.choice([(signal.SIGTERM, 0), (signal.SIGKILL, -signal.SIGKILL)])
            server.process.send_signal(ending)
            server.wait(code)

            after = victories(server.start())
            self.assertEqual([name for name in before if after.get(name, -1) < before[name]], [])
        self.assertEqual(len(after), PLAYERS // 3)
