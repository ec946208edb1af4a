"""The side quest of the adventure that `whenfolk-server new` makes, which its own walkthrough passes by."""
import unittest

from harness import ProgramTest, run

ROUTE = """ending water
goal "Ask Rosalie"
  visit hamlet bucket "Fill"
  visit hamlet bucket "Take"
  visit trail campfire "Use with..." "Bucket"
  walk glade waking if "put out a fire"
goal "The water is back"
  visit hamlet rosalie
"""


class SideQuestTest(ProgramTest):
    def test_the_fire_is_put_out_with_a_bucket_filled_where_it_stands(self):
        tale = self.folder / "tale"
        run("whenfolk-server", "new", tale, check=True)
        (tale / "walkthrough.txt").write_text(ROUTE)
        server = self.start_server("--adventure", tale, "--speed", 16)

        self.assertEqual(self.start_bots(server.invite, "--adventure", tale, "--walkthrough").finish().report["ending"], "water")


if __name__ == "__main__":
    unittest.main()
