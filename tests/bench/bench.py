"""Measures a release server from outside while a swarm of bots plays on it over loopback, with saves on."""
import argparse
import ctypes
import json
import os
import platform
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

WARM_UP_SECONDS = 10  # After the last bot has joined.
WIND_DOWN_SECONDS = 2  # Before the swarm exits, when its bots are leaving.
MIN_SECONDS = WARM_UP_SECONDS + WIND_DOWN_SECONDS + 8
JOIN_ALLOWANCE_SECONDS = 120

Json = dict[str, Any]
Process = subprocess.Popen[str]


class BenchError(Exception):
    """The run gave no figure worth reporting."""


@dataclass(frozen=True)
class Sample:
    at: float
    server_cpu: float
    swarm_cpu: float
    resident_bytes: int


@dataclass(frozen=True)
class Measurement:
    empty_resident_bytes: int
    window: list[Sample]  # Every bot was in and warm throughout.
    swarm_seconds: float
    swarm_report: Json
    warm_status: Json
    final_status: Json


def cpu_seconds(pid: int) -> float:
    """Of all its threads, in user and kernel mode. /proc's figures only sample the clock tick."""
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)) != 0:
        raise BenchError(f"process {pid} has gone")
    return time.clock_gettime(clock.value)


def resident_bytes(pid: int) -> int:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


@contextmanager
def running(command: list[str | Path], log: IO[str] | None = None) -> Iterator[Process]:
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=log, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


def status(programs: Path, data: Path) -> Json:
    reply = subprocess.run([programs / "whenfolk-server", "ctl", "--data", data, "status", "--json"], capture_output=True, text=True)
    if reply.returncode != 0:
        raise BenchError(reply.stderr.strip())
    parsed: Json = json.loads(reply.stdout)
    return parsed


def sample_until_exit(server: Process, swarm: Process) -> list[Sample]:
    samples = []
    while swarm.poll() is None:
        samples.append(Sample(time.monotonic(), cpu_seconds(server.pid), cpu_seconds(swarm.pid), resident_bytes(server.pid)))
        time.sleep(0.25)
    return [sample for sample in samples if sample.at < time.monotonic() - WIND_DOWN_SECONDS]


def measure(programs: Path, data: Path, players: int, seconds: int, log: IO[str]) -> Measurement:
    with running([programs / "whenfolk-server", "--data", data, "--bind", "127.0.0.1", "--port", "0", "--seed", "1",
                  "--max-players", str(players)], log) as server:
        invite = server.stdout.readline().strip() if server.stdout else ""
        if not invite:
            raise BenchError("the server did not start")
        empty = resident_bytes(server.pid)

        started = time.monotonic()
        with running([programs / "whenfolk-bot", invite, "--players", str(players), "--seconds", str(seconds), "--json",
                      "--timeout", str(seconds + JOIN_ALLOWANCE_SECONDS)]) as swarm:
            while swarm.poll() is None and status(programs, data)["players"] < players:
                time.sleep(0.25)
            time.sleep(WARM_UP_SECONDS)
            warm_status = status(programs, data)
            window = sample_until_exit(server, swarm)
            printed = swarm.communicate()[0]
        swarm_seconds = time.monotonic() - started

        if swarm.returncode != 0:
            raise BenchError(f"the bots failed: {printed.strip()}")
        if len(window) < 2 or warm_status["players"] != players:
            raise BenchError("the bots were not all in for long enough: raise --seconds")
        return Measurement(empty, window, swarm_seconds, json.loads(printed.splitlines()[-1]), warm_status, status(programs, data))


def describe_machine() -> str:
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return f"{model[1] if model else platform.machine()}, {len(os.sched_getaffinity(0))} cores, Linux {platform.release()}"


def report(m: Measurement, players: int) -> None:
    first, last = m.window[0], m.window[-1]
    seconds = last.at - first.at
    server_cores = (last.server_cpu - first.server_cpu) / seconds
    resident = max(sample.resident_bytes for sample in m.window)
    late_ticks = m.final_status["late_ticks"]
    rows = {
        "Machine": describe_machine(),
        "Workload": f"{players} bots in {m.warm_status['parties']} parties, measured for {seconds:.0f} s after the warm-up",
        "Mix, % of time": json.dumps(m.swarm_report["mix"]),
        "Server CPU": f"{server_cores:.1%} of one core; {server_cores * 1e6 / players:.0f} µs per player per second",
        "Server memory": f"{(resident - m.empty_resident_bytes) / players / 1000:.1f} KB per player at the peak, "
                         f"above {m.empty_resident_bytes / 1e6:.1f} MB when empty",
        "Down": f"{m.swarm_report['bytes_down'] / players / m.swarm_seconds:.0f} B/s per player, over the whole run",
        "Work per tick": f"{m.final_status['tick_p99_ms']} ms at the 99th percentile, over the whole run",
        "Late ticks": f"{late_ticks}, of which {late_ticks - m.warm_status['late_ticks']} after the warm-up",
        "Victories saved": str(sum(campaign["battles_won"] for campaign in m.final_status["campaigns"])),
        "Bots' CPU": f"{(last.swarm_cpu - first.swarm_cpu) / seconds:.1%} of one core",
        "Bots' report": json.dumps(m.swarm_report),
    }
    for name, value in rows.items():
        print(f"{name:<16} {value}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("--players", type=int, default=1000, metavar="N", help="how many bots (1000)")
    parser.add_argument("--seconds", type=int, default=60, metavar="S", help="how long they play, warm-up included (60)")
    parser.add_argument("--bin", type=Path, required=True, metavar="DIR", help="the programs to measure")
    chosen = parser.parse_args()
    if chosen.players < 1 or chosen.seconds < MIN_SECONDS:
        parser.error(f"it takes at least 1 player and {MIN_SECONDS} seconds")

    # Beside the programs, because /tmp may be in memory, where a save costs too little.
    log_path = chosen.bin.parent / "bench.log"
    with tempfile.TemporaryDirectory(prefix="bench-", dir=chosen.bin.parent) as data, log_path.open("w") as log:
        try:
            report(measure(chosen.bin, Path(data), chosen.players, chosen.seconds, log), chosen.players)
        except BenchError as cause:
            print(f"bench: {cause}\nThe server's log is {log_path}", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
