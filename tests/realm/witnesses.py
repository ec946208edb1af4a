"""The two sides of "nothing saved is lost": what players were told, and what the database committed."""
import collections
import json
import signal
import subprocess
import threading
import time

import msgpack

from harness import PATIENCE, command, end_process, wait_until

Commit = collections.namedtuple("Commit", "party xp battles_won fence")


def decode(row):
    _, _, _, roll, progress, *_ = msgpack.unpackb(bytes.fromhex(row["body"][2:]))
    return Commit(roll[0], max(hero[1] for hero in progress[0]), progress[5], row["fence"])


def stored(postgres):
    """Each campaign as it is now, by name."""
    return {commit.party: commit for commit in map(decode, postgres.rows("SELECT * FROM whenfolk_entry WHERE kind = 0 AND revision > 0"))}


def holders(postgres):
    """For each party in which three are playing, the number of its live server."""
    rows = postgres.rows("SELECT entry.* FROM whenfolk_entry entry JOIN whenfolk_server ON number = holder"
                         " WHERE revision > 0 AND present = 7 AND ends > now()")
    return {decode(row).party: row["holder"] for row in rows}


class Players:
    """Bots, three to a party, who play until they are stopped. Without flags, which must name a goal, they go straight for the monsters."""

    def __init__(self, invite, count, *flags):
        self.parties = count // 3
        self.all_in = []  # The times at which that came true.
        self.is_warm = False
        self.told_saved = []  # (party, xp)
        self._rest = []
        self.process = subprocess.Popen(command("whenfolk-bot", invite, "--players", count, "--json", "--progress", "--saves",
                                                *(flags or ("--battles", 10000))),
                                        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self._listener = threading.Thread(target=self._listen)
        self._listener.start()

    def _listen(self):
        for line in self.process.stdout:
            if line == "all in\n":
                self.all_in.append(time.monotonic())
            elif line == "warm\n":
                self.is_warm = True
            elif line.startswith("saved "):
                _, xp, party = line.rstrip("\n").split(" ", 2)
                self.told_saved.append((party, int(xp)))
            else:
                self._rest.append(line)

    def wait_until(self, condition, what):
        def check():
            if not self._listener.is_alive():
                raise AssertionError(f"the bots gave up while waiting for {what}:\n{''.join(self._rest)}")
            return condition()
        return wait_until(check, what, timeout=3 * PATIENCE)

    def wait_until_seated(self, postgres, gone=None):
        """Until each party is playing, and none on the server with that number. Returns holders()."""
        def seated():
            time.sleep(0.2)  # Each look starts a psql.
            found = holders(postgres)
            return len(found) == self.parties and gone not in found.values() and found
        return self.wait_until(lambda: self.all_in and seated(), "every party to be playing")

    def seconds_until_back(self, since):
        self.wait_until(lambda: self.all_in[-1] > since, "every player to be back")
        return self.all_in[-1] - since

    def wait_for_victories(self, parties):
        """Until each has been told that more experience is saved than it ever had been."""
        def best():
            return {party: xp for party, xp in sorted(self.told_saved)}
        before = best()
        self.wait_until(lambda: (now := best()) and all(now.get(party, 0) > before.get(party, 0) for party in parties), "saved victories")

    def stop(self):
        """Returns their report."""
        self.process.send_signal(signal.SIGINT)
        self._listener.join(PATIENCE)
        report = json.loads(self._rest[-1])
        if report["error"] != "stopped by a signal" or self.process.wait(PATIENCE) != 1:
            raise AssertionError("".join(self._rest))
        return report

    def close(self):
        self.process.kill()
        self._listener.join()
        end_process(self.process)


def check_told_is_stored(players, postgres):
    """Call it just after a failure, before anyone can have won back what it lost."""
    told = list(players.told_saved)
    now = stored(postgres)
    if lost := [(party, xp, now.get(party)) for party, xp in told if party not in now or now[party].xp < xp]:
        raise AssertionError(f"reported saved, but not in the database: {lost}")


class Ledger:
    """A trigger that keeps every save that commits from now on."""

    def __init__(self, postgres):
        self.postgres = postgres
        postgres.sql("""
            CREATE TABLE ledger (place serial, fence bigint, body bytea);
            CREATE FUNCTION note() RETURNS trigger SECURITY DEFINER LANGUAGE plpgsql
                AS 'BEGIN INSERT INTO ledger (fence, body) VALUES (new.fence, new.body); RETURN NULL; END';
            CREATE TRIGGER note AFTER UPDATE OF body ON whenfolk_entry FOR EACH ROW WHEN (new.kind = 0) EXECUTE FUNCTION note();
            INSERT INTO ledger (fence, body) SELECT fence, body FROM whenfolk_entry WHERE kind = 0 AND revision > 0""")

    def check(self, players):
        """No commit went back on an earlier one, and whatever the players were told is a commit. Returns how many there are."""
        told = list(players.told_saved)
        commits = collections.defaultdict(list)
        for commit in map(decode, self.postgres.rows("SELECT * FROM ledger ORDER BY place")):
            commits[commit.party].append(commit)
        for history in commits.values():
            for before, after in zip(history, history[1:]):
                if after.xp < before.xp or after.battles_won < before.battles_won or after.fence < before.fence:
                    raise AssertionError(f"{before} was overwritten by {after}")
        for party, xp in told:
            if xp > commits[party][0].xp and xp not in (commit.xp for commit in commits[party]):
                raise AssertionError(f"{party} was told that {xp} xp were saved, and they never were")
        return sum(map(len, commits.values()))
