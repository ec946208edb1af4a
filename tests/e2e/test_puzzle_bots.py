"""Bots play Dewdrops on a real server, and puzzle-resolve reads boards from files."""
from harness import ProgramTest, run


class Dewdrops(ProgramTest):
    def test_four_bots_play_a_match_to_its_winner_on_a_new_server(self):
        server = self.start_server("--seed", 1)

        report = self.start_bots(server.invite, "--players", 4, "--puzzle-matches", 1, timeout=400).finish().report

        self.assertEqual((report["joined"], report["disconnects"], report["puzzle_matches"]), (4, 0, 1))
        self.assertEqual(server.campaigns(), {})

    def test_a_written_board_gives_its_chain_and_score(self):
        board = self.folder / "board.txt"
        board.write_text(".G....\n.R....\nGRR...\nGGR..B\n")

        result = run("puzzle-resolve", board)

        self.assertEqual((result.returncode, result.stdout), (0, "2 360\n"))

    def test_a_bad_board_is_refused_by_line(self):
        board = self.folder / "board.txt"
        board.write_text("......\nRRX...\n")

        result = run("puzzle-resolve", board)

        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("board.txt:2: cell 3", result.stderr)
