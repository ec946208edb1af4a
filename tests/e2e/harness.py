"""Runs the real programs for the end-to-end tests: on loopback, in scratch folders, and never left running."""
import atexit
import functools
import json
import os
import re
import select
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("WHENFOLK_BIN", ROOT / "build/debug/bin")).resolve()
PATIENCE = 60  # Seconds after which something has hung, even on a busy machine.


@functools.cache
def pinned_adventure():
    """The bundled adventure, but a new game always starts in the village, so that a test knows the way."""
    folder = Path(tempfile.mkdtemp(prefix="whenfolk-adventure-"))
    atexit.register(shutil.rmtree, folder)
    for part in (ROOT / "assets/adventure").iterdir():
        if part.is_dir():
            shutil.copytree(part, folder / part.name)
        else:
            (folder / part.name).write_text(re.sub(r"start = \{.*?}", 'start = "village"', part.read_text()))
    return folder


def command(program, *arguments):
    return [str(word) for word in (BIN / program, *arguments)]


def run(program, *arguments, **options):
    """Runs one of our programs to its end, and returns the CompletedProcess."""
    return subprocess.run(command(program, *arguments), stdin=subprocess.DEVNULL, capture_output=True, text=True,
                          timeout=PATIENCE, **options)


def wait_until(condition, what, timeout=PATIENCE):
    """Returns the first true value of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.05)
    return value


def end_process(process):
    """Kills it if it still runs, and closes its pipes."""
    with process:
        process.kill()


class Server:
    """A whenfolk-server on 127.0.0.1. It picks a free port, and keeps it over restarts."""

    def __init__(self, data, *flags):
        self.data = Path(data)
        self.flags = flags
        self.port = 0
        self.invite = None
        self.process = None
        self._log = tempfile.NamedTemporaryFile("a", prefix="whenfolk-log-")

    def command(self):
        return command("whenfolk-server", "--data", self.data, "--bind", "127.0.0.1", "--port", self.port, *self.flags)

    def start(self, **options):
        """Returns once the server is ready. The options are those of subprocess.Popen."""
        if self.process:
            end_process(self.process)
        options = {"stdin": subprocess.DEVNULL, "stderr": self._log, **options}
        self.process = subprocess.Popen(self.command(), stdout=subprocess.PIPE, text=True, **options)
        has_spoken = select.select([self.process.stdout], [], [], PATIENCE)[0]
        self.invite = self.process.stdout.readline().strip() if has_spoken else ""
        if not self.invite:
            raise AssertionError(f"the server did not start:\n{self.log()}")
        self.port = int(self.invite.split("/")[2].rpartition(":")[2])
        return self

    def wait(self, expected=0):
        code = self.process.wait(PATIENCE)
        if code != expected:
            raise AssertionError(f"the server exited with {code}, not {expected}:\n{self.log()}")

    def stop(self, signal_number=signal.SIGTERM):
        self.process.send_signal(signal_number)
        self.wait()

    def restart(self):
        self.stop()
        return self.start()

    def ctl(self, *arguments):
        return run("whenfolk-server", "ctl", "--data", self.data, *arguments)

    def status(self):
        result = self.ctl("status", "--json")
        if result.returncode != 0:
            raise AssertionError(f"{result.stderr}The server's log:\n{self.log()}")
        return json.loads(result.stdout)

    def campaigns(self):
        """As last committed, by name."""
        return {campaign["name"]: campaign for campaign in self.status()["campaigns"]}

    def log(self):
        """Of every start so far."""
        return Path(self._log.name).read_text(errors="replace")

    def close(self):
        """A server that still runs must stop cleanly, which is when the sanitizers report leaks."""
        try:
            if self.process and self.process.returncode is None:
                self.stop()
        finally:
            if self.process:
                end_process(self.process)
            self._log.close()


class Bots:
    """A whenfolk-bot, which starts at once. After finish(), `code`, `report` (its JSON) and `output` tell how it went."""

    def __init__(self, invite, *flags, timeout=120):
        self.timeout = timeout
        self.process = subprocess.Popen(command("whenfolk-bot", invite, "--json", "--timeout", timeout, *flags),
                                        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)

    def finish(self, expected=0):
        printed, complaints = self.process.communicate(timeout=self.timeout + PATIENCE)
        self.code = self.process.returncode
        self.output = complaints + printed
        if self.code != expected:
            raise AssertionError(f"whenfolk-bot exited with {self.code}, not {expected}:\n{self.output}")
        self.report = json.loads(printed.splitlines()[-1])
        return self

    def close(self):
        end_process(self.process)


class ProgramTest(unittest.TestCase):
    """Gives each test a scratch `folder`, and cleans up after the programs that it starts."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="whenfolk-")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def own(self, thing):
        self.addCleanup(thing.close)
        return thing

    def new_server(self, *flags, data="data"):
        if "--adventure" not in flags:
            flags = ("--adventure", pinned_adventure(), *flags)
        return self.own(Server(self.folder / data, *flags))

    def start_server(self, *flags, data="data"):
        return self.new_server(*flags, data=data).start()

    def start_bots(self, invite, *flags, **options):
        return self.own(Bots(invite, *flags, **options))
