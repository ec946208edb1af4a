"""Runs postgres_test.c on a cluster of its own."""
import subprocess

from harness import PATIENCE, ProgramTest, command
from services import Postgres


class StoreTest(ProgramTest):
    def test_postgresql_passes_the_stores_tests_and_keeps_leases(self):
        postgres = self.own(Postgres(self.folder))
        postgres.sql("ALTER SYSTEM SET autovacuum = off")  # Another's transaction makes a poll repeat its news.
        postgres.sql("SELECT pg_reload_conf()")
        subprocess.run(command("postgres_test", postgres.url), check=True, timeout=5 * PATIENCE)
