"""The release server and a swarm of bots as child processes, and what the kernel says that they use."""
import ctypes
import json
import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Process = subprocess.Popen[str]


class BenchError(Exception):
    """The run gave no figure worth reporting."""


def cpu_seconds(process: Process) -> float:
    """Of all its threads, in user and kernel mode. /proc's figures only sample the clock tick."""
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(process.pid, ctypes.byref(clock)) != 0:
        raise BenchError(f"process {process.pid} has gone")
    return time.clock_gettime(clock.value)


def resident_bytes(process: Process) -> int:
    return int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def read_line(process: Process) -> str:
    return process.stdout.readline().strip() if process.stdout else ""


class Server:
    def __init__(self, programs: Path, data: Path, options: list[str]) -> None:
        self.programs, self.data, self.options = programs, data, options
        self.start("0")

    def start(self, port: str) -> None:
        began = time.monotonic()
        with (self.programs.parent / "bench.log").open("a") as log:
            self.process = subprocess.Popen([self.programs / "whenfolk-server", "--data", self.data, "--bind", "127.0.0.1", "--port", port,
                                             "--seed", "1", *self.options],
                                            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=log, text=True)
        self.invite = read_line(self.process)
        if not self.invite:
            raise BenchError("the server did not start")
        self.seconds_to_start = time.monotonic() - began

    def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        self.process.send_signal(how)
        self.process.communicate()

    def restart(self, how: signal.Signals) -> None:
        self.stop(how)
        self.start(self.invite.split("/")[2].split(":")[1])

    def status(self) -> Json:
        reply = subprocess.run([self.programs / "whenfolk-server", "ctl", "--data", self.data, "status", "--json"],
                               capture_output=True, text=True)
        if reply.returncode != 0:
            raise BenchError(reply.stderr.strip())
        parsed: Json = json.loads(reply.stdout)
        return parsed


class Swarm:
    def __init__(self, process: Process) -> None:
        self.process = process

    def wait_for(self, stage: str) -> None:
        while (line := read_line(self.process)) != stage:
            if not line or line.startswith("{"):
                raise BenchError(f"the bots were never {stage}: {line}")

    def report(self) -> Json:
        printed = self.process.communicate()[0]
        if self.process.returncode != 0:
            raise BenchError(f"the bots failed: {printed.strip()}")
        parsed: Json = json.loads(printed.splitlines()[-1])
        return parsed


@contextmanager
def server_for(programs: Path, players: int, *options: str) -> Iterator[Server]:
    # Beside the programs, because /tmp may be in memory, where a save costs too little.
    with tempfile.TemporaryDirectory(prefix="bench-", dir=programs.parent) as data:
        server = Server(programs, Path(data), ["--max-players", str(players), *options])
        try:
            yield server
        finally:
            server.stop()


@contextmanager
def swarm_on(server: Server, players: int, *options: str) -> Iterator[Swarm]:
    with subprocess.Popen([server.programs / "whenfolk-bot", server.invite, "--players", str(players), "--progress", "--json", *options],
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Swarm(process)
        finally:
            process.kill()
