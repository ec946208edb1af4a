"""A realm whose servers the test runs itself, to signal them as it likes."""
import itertools
import os
import signal

from harness import ProgramTest, run, wait_until
from services import Postgres, http_get, times_database_was_slow


class RealmTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.postgres = self.own(Postgres(self.folder))
        self.key = run("whenfolk-server", "ctl", "new-realm-key").stdout.strip()
        self._numbers = itertools.count(1)

    def environment(self, **changes):
        return {**os.environ, "WHENFOLK_DATABASE": self.postgres.url, "WHENFOLK_REALM_KEY": self.key, **changes}

    def start_member(self, *flags, port=0):
        """Its health() gives the HTTP status of a path."""
        number = next(self._numbers)
        server = self.new_server("--speed", 4, "--seed", 1, "--health-port", 8000 + number, *flags, data=f"member-{number}")
        self.addCleanup(lambda: server.process and server.process.send_signal(signal.SIGCONT))
        server.port = port
        server.health = lambda path="/ready": http_get(8000 + number, path)[0]

        def start():
            slow_before = times_database_was_slow(server.log())
            try:
                return server.start(env=self.environment())
            except AssertionError:
                if times_database_was_slow(server.log()) == slow_before:
                    raise
                server.wait(expected=1)
        return wait_until(start, "a start that finds the database in time")
