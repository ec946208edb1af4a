"""A name made of code reaches the database, the JSON, the terminal and the log as the text that it is."""
from harness import ProgramTest, wait_until

NAMES = ["');drop table--", '","gold":9,"":"', "%s%n\\u001b[2j", "$(id)`id`/../é"]


class PlayerText(ProgramTest):
    def test_party_names_stay_text_over_a_restart(self):
        server = self.start_server()
        for bots in [self.start_bots(server.invite, "--players", 1, "--party", name, "--seconds", 1) for name in NAMES]:
            bots.finish()
        wait_until(lambda: len(server.campaigns()) == len(NAMES), "every campaign to be saved")

        server.restart()

        self.assertCountEqual(server.campaigns(), NAMES)
        printed = server.ctl("status").stdout
        for name in NAMES:
            self.assertIn(f"  {name}: map ", printed)
            self.assertIn(f'joined the party "{name}"\n', server.log())
