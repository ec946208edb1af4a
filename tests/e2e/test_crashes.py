"""SIGKILL at random moments under load loses nothing that was committed, and damages nothing. WHENFOLK_KILLS is how often."""
import contextlib
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time

from harness import ROOT, ProgramTest, end_process

sys.path.append(str(ROOT / "tests/second"))

from handshake import Invite, new_key  # noqa: E402
from player import NOTICE, Player  # noqa: E402

KILLS = int(os.environ.get("WHENFOLK_KILLS", 200))
BOTS = 9
SHEET, OUTCOME, TASK = 24, 26, 72
SHAPE, SAVED = 9, 2


class Witness:
    """A player who renames their hero 1, 2, 3..., and remembers the last name of which the server said "Saved"."""

    def __init__(self):
        self.key = new_key()
        self.asked = self.saved = 0

    def rejoin(self, invite):
        """Returns the number that the hero has."""
        self.player = Player()
        self.player.link.connect(Invite.parse(invite), self.key)
        self.player.join("Ada", "Witnesses")
        sheets = self.player.until(lambda: [sheet for sheet in self.player.received(SHEET) if sheet[0] == 0])
        return int(sheets[-1][3] or 0)

    def rename_until_the_server_dies(self):
        with contextlib.suppress(ConnectionRefusedError), contextlib.closing(self.player):
            while True:
                self.asked += 1
                first = len(self.player.messages)
                self.player.link.post(TASK, SHAPE, 0, 0, 0, 0, 0, str(self.asked))
                self.player.until(lambda: self.tell_of_a_save(self.player.messages[first:]))
                self.saved = self.asked

    @staticmethod
    def tell_of_a_save(messages):
        is_done = False
        for message in messages:
            is_done |= message[:3] == [OUTCOME, SHAPE, 1]
            if is_done and message[:2] == [NOTICE, SAVED]:
                return True
        return False


def check_database(folder):
    """Of a copy, so that the server has to recover the real one by itself."""
    with tempfile.TemporaryDirectory() as copy:
        for part in folder.glob("whenfolk.db*"):
            shutil.copy(part, copy)
        with contextlib.closing(sqlite3.connect(f"{copy}/whenfolk.db")) as database:
            return database.execute("PRAGMA integrity_check").fetchall()


def victories(campaigns):
    return sum(campaign["battles_won"] for campaign in campaigns.values())


class Crashes(ProgramTest):
    def kill_during_play(self, server, witness, dice, after_a_victory):
        """Returns the campaigns that were committed shortly before."""
        bots = self.start_bots(server.invite, "--players", BOTS, "--profile", self.folder / "bots", "--seconds", 60)
        witness.player.until(lambda: server.status()["players"] == BOTS + 1)
        if after_a_victory:
            won = victories(server.campaigns())
            witness.player.until(lambda: victories(server.campaigns()) > won)
        committed = {}

        def look_and_kill():
            try:
                committed.update(server.campaigns())
            finally:
                server.process.kill()

        killer = threading.Timer(dice.uniform(0, 0.7), look_and_kill)
        killer.start()
        witness.rename_until_the_server_dies()
        killer.join()
        server.wait(-signal.SIGKILL)
        bots.close()
        return committed

    @staticmethod
    def kill_during_start(server, seconds):
        process = subprocess.Popen(server.command(), stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        time.sleep(seconds)
        end_process(process)

    def test_nothing_that_was_committed_is_lost(self):
        dice = random.Random(1)
        began = time.monotonic()
        server = self.start_server("--seed", 1, "--speed", 16)
        start_seconds = time.monotonic() - began
        witness = Witness()
        witness.rejoin(server.invite)

        for kill in range(KILLS):
            before = self.kill_during_play(server, witness, dice, after_a_victory=kill % 10 == 0)
            if kill % 10 == 9:
                self.kill_during_start(server, dice.uniform(0, start_seconds))
            self.assertEqual(check_database(server.data), [("ok",)])

            after = server.start().campaigns()
            self.assertTrue(before)
            self.assertEqual([campaign for campaign in after.values() if "problem" in campaign], [])
            for name, campaign in before.items():
                self.assertGreaterEqual(after[name]["battles_won"], campaign["battles_won"], f"{name}, kill {kill}")
            self.assertIn(witness.rejoin(server.invite), range(witness.saved, witness.asked + 1), f"kill {kill}")
        witness.player.close()

        print(f"{KILLS} kills in play and {KILLS // 10} in a start; {victories(after)} victories and {witness.asked} renamings")
        self.assertGreater(victories(after), 0)
        self.assertGreater(witness.saved, 0)
