"""The job of deploy/nomad, running three servers under a real agent; and the failures that it is put through."""
import json
import os
import shutil
import signal
import time

from harness import BIN, ROOT, pinned_adventure, run, wait_until
from services import output_of, times_database_was_slow
from witnesses import check_told_is_stored, stored

SERVERS = 3


class Deployment:
    """The job's user may be unable to read the checkout, so the server and its adventure are copied to the folder."""

    def __init__(self, folder, postgres, nomad, settle, **settings):
        self.postgres, self.nomad = postgres, nomad
        self.program = shutil.copy(BIN / "whenfolk-server", folder)
        adventure = shutil.copytree(pinned_adventure(), folder / "adventure")
        output_of("chmod", "-R", "a+rX", self.program, adventure)
        settings = {key: str(value) for key, value in {**settings, "adventure": adventure}.items()}
        self.variables = {"program": self.program, "share_machines": "true", "settle": settle, "settings": json.dumps(settings)}
        key = run("whenfolk-server", "ctl", "new-realm-key").stdout.strip()
        nomad.run("var", "put", "nomad/jobs/whenfolk", f"realm_key={key}", f"database={postgres.url}")
        self.version = -1
        self.roll_out()
        self.invite = (self.data_folder(0) / "invite.txt").read_text().strip()

    def roll_out(self):
        """Returns once Nomad has found every server of a new version healthy."""
        self.version += 1
        flags = [f"-var={name}={value}" for name, value in {**self.variables, "release": self.version}.items()]
        self.nomad.run("job", "run", "-detach", *flags, ROOT / "deploy/nomad/whenfolk.nomad.hcl")

        def is_done():
            latest = self.nomad.get("job/whenfolk/deployment")
            if latest and latest["Status"] == "failed":
                raise AssertionError(f"the deployment failed:\n{self.logs()}")
            return latest and latest["JobVersion"] == self.version and latest["Status"] == "successful"
        wait_until(is_done, "the deployment", timeout=300)

    def allocations(self):
        """Past and present."""
        return sorted(self.nomad.get("job/whenfolk/allocations"), key=lambda each: (each["JobVersion"], each["Name"]))

    def data_folder(self, index):
        return self.nomad.task_folder(self.allocations()[-SERVERS:][index]) / "local/data"

    def process_id(self, index):
        return int(output_of("ss", "--no-header", "-ulpn", f"sport = {7230 + index}").split("pid=")[1].split(",")[0])

    def status(self, index):
        """None while it is down."""
        asked = run("whenfolk-server", "ctl", "--data", self.data_folder(index), "status", "--json")
        return json.loads(asked.stdout) if asked.returncode == 0 else None

    def logs(self, allocation_id="*"):
        return "\n".join(path.read_text() for path in sorted(self.nomad.folder.glob(f"*/{allocation_id}/alloc/logs/server.stderr.*")))


def check_clean_stop(events, log):
    """Of one allocation that Nomad has stopped.

    Nomad now and then closes its executor before it has read the exit code, and says so. The log vouches for that stop,
    since a failure or a sanitizer's report would come last in it.
    """
    ends = [event for event in events if event["Type"] == "Terminated"]
    codes = [end["ExitCode"] or end["Signal"] for end in ends]
    is_lost = ends and ends[-1]["Message"].startswith("executor: error waiting on process")
    expected = [1] * times_database_was_slow(log) + [-1 if is_lost else 0]
    if codes != expected or not log.endswith("every campaign is saved\n"):
        raise AssertionError(f"a replaced server ended with {codes}, and its log with {log.splitlines()[-1:]}:\n{log}")


def update(deployment, players):
    """Ends the players, who must have met no failure so far. Returns the seconds that it took, and their report."""
    began = time.monotonic()
    deployment.roll_out()
    seconds = time.monotonic() - began
    players.wait_until_seated(deployment.postgres)
    for old in deployment.allocations()[-2 * SERVERS:-SERVERS]:
        check_clean_stop(old["TaskStates"]["server"]["Events"], deployment.logs(old["ID"]))
    report = players.stop()
    wait_until(lambda: sum(each.battles_won for each in stored(deployment.postgres).values()) >= report["battles_won"],
               f"all {report['battles_won']} victories that the players saw to be in the database")
    return seconds, report


def kill_busiest(deployment, players):
    """Returns the parties that were playing on that server, and the seconds until all their players were playing again."""
    postgres = deployment.postgres
    before = players.wait_until_seated(postgres)
    campaigns = [each for each in deployment.status(0)["campaigns"] if each["name"] in before]
    by_server = [[each["name"] for each in campaigns if each["server"].endswith(f":{7230 + index}")] for index in range(SERVERS)]
    parties = max(by_server, key=len)
    index = by_server.index(parties)
    victim = deployment.process_id(index)

    killed_at = time.monotonic()
    os.kill(victim, signal.SIGKILL)
    wait_until(lambda: not os.path.exists(f"/proc/{victim}"), "the server to die")
    check_told_is_stored(players, postgres)

    players.wait_until_seated(postgres, gone=before[parties[0]])
    seconds = players.seconds_until_back(killed_at)
    wait_until(lambda: deployment.status(index), "Nomad to restart it")
    return parties, seconds
