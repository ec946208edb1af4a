"""What the server is put through. Each scene runs once, and gives its figures by name."""
import signal
import time
from pathlib import Path

from programs import cpu_seconds, resident_bytes, server_for, swarm_on

Figures = dict[str, float]

CPU = "CPU, µs per player per second"
PUBLIC_SPOT = "between:13,8"
SAMPLES_A_SECOND = 4


def play(programs: Path, players: int, warm_up: int, seconds: int, manner: tuple[str, ...] = (), start: tuple[str, ...] = ()) -> Figures:
    """The bots play for a second more than is measured, so that their leaving is not."""
    with server_for(programs, players, *start) as server:
        empty = resident_bytes(server.process)
        with swarm_on(server, players, "--warm-up", str(warm_up), "--seconds", str(seconds + 1), *manner) as swarm:
            swarm.wait_for("warm")
            before = server.status()
            began, server_cpu, swarm_cpu = time.monotonic(), cpu_seconds(server.process), cpu_seconds(swarm.process)
            peak = 0
            while (elapsed := time.monotonic() - began) < seconds:
                peak = max(peak, resident_bytes(server.process))
                time.sleep(1 / SAMPLES_A_SECOND)
            cores = (cpu_seconds(server.process) - server_cpu) / elapsed
            swarm_cores = (cpu_seconds(swarm.process) - swarm_cpu) / elapsed
            after = server.status()
            report = swarm.report()
    return {
        CPU: cores * 1e6 / players,
        "CPU, % of a core": cores * 100,
        "Memory above the empty server, KB per player": (peak - empty) / players / 1000,
        "Down, B/s per player": report["bytes_per_second"],
        "Down, B/s for the player sent most": report["most_bytes_per_second"],
        "From an input to its snapshot, ms (p99)": report["input_ack_p99_ms"],
        "Late ticks": after["late_ticks"] - before["late_ticks"],
        "Late ticks while joining and warming up": before["late_ticks"],
        "Disconnects": report["disconnects"],
        "Victories saved": sum(campaign["battles_won"] for campaign in after["campaigns"]),
        **{f"Time spent {activity}, %": share for activity, share in report["mix"].items()},
        "The bots' CPU, % of a core": swarm_cores * 100,
    }


def still(programs: Path, players: int) -> Figures:
    return play(programs, players, 3, 8, ("--still",))


def crowd(programs: Path, players: int) -> Figures:
    return play(programs, players, 3, 10, ("--loiter",), ("--start", PUBLIC_SPOT))


def restart(programs: Path, players: int) -> Figures:
    figures: Figures = {}
    with server_for(programs, players) as server, swarm_on(server, players, "--seconds", "120") as swarm:
        swarm.wait_for("all in")
        for name, how in (("a stop", signal.SIGTERM), ("a kill", signal.SIGKILL)):
            began = time.monotonic()
            server.restart(how)
            swarm.wait_for("all in")
            figures[f"From {name} until all are playing again, s"] = time.monotonic() - began
    return figures


def empty(programs: Path) -> Figures:
    seconds = 3
    with server_for(programs, 64) as server:
        before = cpu_seconds(server.process)
        time.sleep(seconds)
        return {"Ready in, s": server.seconds_to_start,
                "CPU, % of a core": (cpu_seconds(server.process) - before) / seconds * 100,
                "Memory, MB": resident_bytes(server.process) / 1e6}
