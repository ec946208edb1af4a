"""A PostgreSQL cluster and a Nomad agent of a test's own. They start only under tests/realm/isolated."""
import http.client
import json
import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

from harness import PATIENCE, ROOT, end_process, wait_until

PASSWORD = "sesame-42"
AGENT_SETTINGS = """
disable_update_check = true
consul {
  auto_advertise   = false
  server_auto_join = false
  client_auto_join = false
}
client {
  options = {
    "fingerprint.denylist" = "env_aws,env_gce,env_azure,env_digitalocean,consul,vault"
    "driver.allowlist"     = "raw_exec"
  }
}
"""


def output_of(*words, **options):
    done = subprocess.run([str(word) for word in words], capture_output=True, text=True, timeout=PATIENCE, **options)
    if done.returncode != 0:
        raise AssertionError(f"{words[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def check_isolation():
    """Also forgets any variable that points these programs at a database or an agent of the user's."""
    interfaces = [each["ifname"] for each in json.loads(output_of("ip", "-json", "link")) if "UP" in each["flags"]]
    if interfaces != ["lo"] or b"ip link set lo up" not in Path("/proc/1/cmdline").read_bytes():
        raise AssertionError("this runs only under tests/realm/isolated: use './run test realm'")
    for name in [name for name in os.environ if name.startswith(("PG", "NOMAD_", "CONSUL_", "VAULT_"))]:
        del os.environ[name]


def times_database_was_slow(log):
    """How many starts of a server gave up on it, as a busy disk can make them. Its supervisor is to try again."""
    return len(re.findall(r"^whenfolk-server: .*PostgreSQL: .*(timeout|does not answer)", log, re.MULTILINE))


def http_get(port, path):
    """The status and the body; or 0 if nothing listens."""
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    try:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.read()
    except ConnectionError:
        return 0, b""
    finally:
        connection.close()


class Postgres:
    """Its user `whenfolk` has a password and no privileges, but owns the database `whenfolk`."""

    url = f"postgresql://whenfolk:{PASSWORD}@127.0.0.1/whenfolk?sslmode=disable&application_name=realm"

    def __init__(self, folder):
        check_isolation()
        folder.chmod(0o755)
        self.folder = folder / "postgres"
        self.folder.mkdir()
        shutil.chown(self.folder, "postgres")
        self.programs = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3])).parent
        self._run("initdb", "--auth-local=trust", "--auth-host=scram-sha-256", "--encoding=UTF8", "--locale=C", "--no-sync", "data")
        self.start()
        self.sql(f"CREATE USER whenfolk PASSWORD '{PASSWORD}'", database="postgres")
        self.sql("CREATE DATABASE whenfolk OWNER whenfolk", database="postgres")

    def _run(self, program, *arguments):
        return output_of(self.programs / program, *arguments, user="postgres", group="postgres", cwd=self.folder)

    def start(self):
        self._run("pg_ctl", "start", "--pgdata=data", "--log=log", f"--options=-k {self.folder} -h 127.0.0.1")

    def crash(self):
        """With no checkpoint, as a power cut would."""
        self._run("pg_ctl", "stop", "--pgdata=data", "--mode=immediate")

    def send_signal(self, number):
        master = int((self.folder / "data/postmaster.pid").read_text().split()[0])
        os.kill(master, number)
        for child in output_of("pgrep", "--parent", master).split():
            try:
                os.kill(int(child), number)
            except ProcessLookupError:
                pass

    def sql(self, statement, database="whenfolk"):
        return self._run("psql", "-XAtq", "--host", self.folder, "--command", statement, database)

    def rows(self, query):
        return json.loads(self.sql(f"SELECT coalesce(json_agg(found), '[]') FROM ({query}) found"))

    def close(self):
        if (self.folder / "data/postmaster.pid").exists():
            self.send_signal(signal.SIGCONT)
            self.crash()


class Nomad:
    """One agent, which is both server and client."""

    program = ROOT / "build/nomad/bin/nomad"
    port = 4646

    def __init__(self, folder):
        check_isolation()
        self.folder = folder / "nomad"
        self.folder.mkdir()
        (self.folder / "agent.hcl").write_text(AGENT_SETTINGS)
        with open(self.folder / "log", "w") as log:
            self.process = subprocess.Popen([self.program, "agent", "-dev", "-config", "agent.hcl"], cwd=self.folder,
                                            env={**os.environ, "TMPDIR": str(self.folder)},
                                            stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        wait_until(self._is_ready, "Nomad")

    def _is_ready(self):
        if self.process.poll() is not None:
            raise AssertionError(f"Nomad did not start:\n{(self.folder / 'log').read_text()}")
        return any(node["Status"] == "ready" for node in self.get("nodes") or [])

    def get(self, path):
        status, body = http_get(self.port, f"/v1/{path}")
        return json.loads(body) if status == 200 else None

    def run(self, *arguments, **options):
        return output_of(self.program, *arguments, **options)

    def task_folder(self, allocation):
        return next(self.folder.glob(f"*/{allocation['ID']}/server"))

    def close(self):
        """A development agent stops its tasks and unmounts their folders on its way out."""
        try:
            self.process.send_signal(signal.SIGINT)
            self.process.wait(PATIENCE)
        finally:
            end_process(self.process)
