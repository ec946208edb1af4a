"""What a realm's host does: moving in, `ctl`, and getting the settings wrong."""
import json
import socket

from harness import PATIENCE, run, wait_until
from realms import RealmTest
from services import PASSWORD


def contents(folder):
    """SQLite makes its two side files even to read."""
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and not path.name.endswith(("-wal", "-shm"))}


class HostingTest(RealmTest):
    def move_in(self, server):
        return server.ctl("move-in", self.postgres.url, "--json")

    def refusal(self, *flags, **variables):
        tale = self.folder / "tale"  # It loads faster than the bundled adventure.
        if not tale.exists():
            run("whenfolk-server", "new", tale, check=True)
        ended = run("whenfolk-server", "--data", self.folder / "refused", "--bind", "127.0.0.1", "--port", 0,
                    "--adventure", tale, *flags, env=self.environment(**variables))
        self.assertEqual(ended.returncode, 1, ended.stderr)
        self.assertNotIn("sesame", ended.stderr)
        self.assertNotIn(self.key[:16], ended.stderr)
        return ended.stderr

    def test_a_lone_server_moves_in_whole_and_once_and_its_invite_still_works(self):
        lone = self.start_server("--speed", 8)
        veterans = ("--players", 3, "--profile", self.folder / "veterans", "--battles", 1)
        first_invite = lone.invite
        self.start_bots(first_invite, *veterans).finish()
        self.assertEqual(lone.ctl("ban", "ab" * 32).returncode, 0)
        self.assertEqual(lone.ctl("allow", "cd" * 32, "Zoë").returncode, 0)
        invite = lone.ctl("invite").stdout.strip()
        self.assertIn("stop it first", self.move_in(lone).stderr)
        campaigns = lone.restart().campaigns()
        lone.stop()
        before = contents(lone.data)

        self.assertEqual(json.loads(self.move_in(lone).stdout)["moved"], {"campaigns": 1, "admitted": 3, "bans": 1, "allowed": 1})

        self.assertIn("never overwritten", self.move_in(lone).stderr)
        self.assertEqual(contents(lone.data), before)
        self.assertIn("a realm with another key", self.refusal())
        self.key = lone.ctl("realm-key").stdout.strip()
        member = self.start_member(port=lone.port)
        self.assertEqual(member.invite, invite)
        self.assertEqual(member.campaigns(), campaigns)
        self.assertIn("abababab", member.ctl("bans").stdout)
        self.assertIn("Zoë", member.ctl("allowed").stdout)
        newcomer = self.start_bots(invite, "--seconds", 1)
        self.start_bots(first_invite, *veterans).finish()  # The ban has renewed it, so it is their keys that let them in.
        newcomer.finish()
        [(name, old)] = campaigns.items()
        self.assertGreater(member.campaigns()[name]["battles_won"], old["battles_won"])

    def test_ctl_sees_and_bans_across_the_realm_and_leaves_backups_to_postgresql(self):
        first, second = self.start_member(), self.start_member()
        wait_until(lambda: "Servers of the realm: 2" in first.ctl("status").stdout, "the servers to meet")

        banned = json.loads(first.ctl("ban", "ab" * 32, "--json").stdout)

        token = banned["invite"].rpartition("/")[2]
        self.assertNotIn(token, first.invite)
        wait_until(lambda: token in second.ctl("invite").stdout and "abababab" in second.ctl("bans").stdout, "the ban to spread")
        self.assertIn(token, self.start_member().invite)
        self.start_bots(second.invite, "--seconds", 1).finish(expected=1)
        for words in (["backup"], ["backups"], ["restore"]):
            self.assertIn("PostgreSQL's job", run("whenfolk-server", "ctl", "--data", first.data, *words, env=self.environment()).stderr)
        self.assertEqual([path.name for path in first.data.iterdir() if path.suffix in (".key", ".secret", ".db")], [])

        stalled = [self.enterContext(socket.create_connection(("127.0.0.1", 8001), PATIENCE)) for _ in range(6)]
        stalled[-1].sendall(b"GET /" + b"x" * 3000)
        self.assertEqual(first.health(), 200)

    def test_wrong_settings_are_named_and_no_secret_is_shown(self):
        self.postgres.sql("CREATE DATABASE latin OWNER whenfolk ENCODING LATIN1 TEMPLATE template0")
        for url, complaint in [
            ("postgresql://whenfolk:sesame-43@127.0.0.1/whenfolk", "password authentication failed"),
            (f"postgresql://whenfolk:{PASSWORD}@127.0.0.1:1/whenfolk", "Connection refused"),
            (f"postgresql://whenfolk:{PASSWORD}@127.0.0.1/latin", "encoding is LATIN1"),
            ("postgresql://whenfolk:open@sesame@127.0.0.1/whenfolk", "write @ as %40"),
            ("postgresql://whenfolk:sesame/open@127.0.0.1/whenfolk", "write @ as %40"),
            ("postgresql://whenfolk:sesame%zz@127.0.0.1/whenfolk", "write @ as %40"),
            ("mysql://whenfolk:sesame@127.0.0.1/whenfolk", "must be postgresql://"),
        ]:
            self.assertRegex(self.refusal(WHENFOLK_DATABASE=url), f"WHENFOLK_DATABASE: .*{complaint}")
        self.assertIn("also needs a database", self.refusal(WHENFOLK_DATABASE=""))
        self.assertIn("also needs a realm_key", self.refusal(WHENFOLK_REALM_KEY=""))
        self.assertIn("WHENFOLK_REALM_KEY: realm_key must be the 96 hex digits", self.refusal(WHENFOLK_REALM_KEY=self.key[:-2]))
        self.assertIn("that players can reach", self.refusal("--advertise", "0.0.0.0"))
        self.assertEqual(run("whenfolk-server", "--realm-key", self.key).returncode, 2)
