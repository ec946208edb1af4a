"""Measures the release programs from outside, over loopback, with saves on. The scenes take turns, and each figure is a median."""
import argparse
import os
import platform
import re
import statistics
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import baselines
import client
import scenes
from programs import BenchError
from scenes import CPU, Figures

GROUPS = ("play", "still", "crowd", "restart", "empty", "client")
MOST_PLAYERS, CROWD_PLAYERS = 4000, 500
PLAYER_COUNTS = (MOST_PLAYERS, 400, baselines.DDNET_PLAYERS)

Plan = dict[str, Callable[[], Figures]]


def make_plan(chosen: argparse.Namespace) -> Plan:
    plan: Plan = {}
    groups = chosen.scenes or (["play"] if chosen.players else GROUPS)
    has_baselines = chosen.baselines and (chosen.baselines / "run").exists()
    for players in ([chosen.players] if chosen.players else PLAYER_COUNTS) if "play" in groups else []:
        plan[f"{players} playing"] = partial(scenes.play, chosen.bin, players, chosen.warm_up, chosen.seconds)
        if has_baselines:
            plan[f"{players} on the ceiling"] = partial(baselines.ceiling, chosen.baselines, players)
        if has_baselines and players == baselines.DDNET_PLAYERS:
            plan[f"{players} on DDNet"] = partial(baselines.ddnet, chosen.baselines)
    for group, scene, usual, doing in (("still", scenes.still, 400, "standing still"),
                                       ("crowd", scenes.crowd, CROWD_PLAYERS, "on one public map"),
                                       ("restart", scenes.restart, MOST_PLAYERS, "through a restart")):
        if group in groups:
            plan[f"{chosen.players or usual} {doing}"] = partial(scene, chosen.bin, chosen.players or usual)
    if "empty" in groups:
        plan["An empty server"] = partial(scenes.empty, chosen.bin)
    if "client" in groups:
        plan["The game"] = partial(client.measure, chosen.bin)
    return plan


def describe_machine() -> str:
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return f"{model[1] if model else platform.machine()}, {len(os.sched_getaffinity(0))} cores, Linux {platform.release()}"


def print_row(name: str, values: list[float]) -> None:
    figures = statistics.median(values), min(values), max(values)
    median, low, high = (f"{value:.3g}" if value < 100 else f"{value:.0f}" for value in figures)
    print(f"  {name:<50} {median:>8}" + (f"  ({low} to {high})" if low != high else ""))


def report(results: dict[str, list[Figures]]) -> None:
    for title, runs in results.items():
        print(f"\n{title}")
        for name in runs[0]:
            print_row(name, [figures[name] for figures in runs])
        players, _, baseline = title.partition(" on ")
        if CPU in runs[0] and len(runs[0]) == 1:  # Each of our runs is held against the baseline's of the same minutes.
            pairs = zip(results[f"{players} playing"], runs)
            print_row(f"Our CPU, over that of {baseline}", [ours[CPU] / theirs[CPU] for ours, theirs in pairs])


def read_command_line() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=f"any of: {', '.join(GROUPS)} (all; with --players, play)")
    parser.add_argument("--players", type=int, metavar="N", help="this many bots, in place of each scene's usual numbers")
    parser.add_argument("--seconds", type=int, default=30, metavar="S", help="how long play is measured (30)")
    parser.add_argument("--warm-up", type=int, default=20, metavar="S", help="how long all have played before that (20)")
    parser.add_argument("--rounds", type=int, default=5, metavar="N", help="how many times each scene runs (5)")
    parser.add_argument("--baselines", type=Path, metavar="DIR", help="where the programs are that measure other servers")
    parser.add_argument("--bin", type=Path, required=True, metavar="DIR", help="the programs to measure")
    chosen = parser.parse_args()
    if unknown := set(chosen.scenes) - set(GROUPS):
        parser.error(f"there is no scene '{min(unknown)}'; there are: {', '.join(GROUPS)}")
    if min(chosen.seconds, chosen.warm_up, chosen.rounds, 1 if chosen.players is None else chosen.players) < 1:
        parser.error("each number must be at least 1")
    return chosen


def main() -> int:
    chosen = read_command_line()
    log = chosen.bin.parent / "bench.log"
    log.unlink(missing_ok=True)
    plan = make_plan(chosen)
    results: dict[str, list[Figures]] = {title: [] for title in plan}
    try:
        for number in range(1, chosen.rounds + 1):
            for title, scene in plan.items():
                print(f"bench: round {number} of {chosen.rounds}: {title}", file=sys.stderr)
                results[title].append(scene())
    except BenchError as cause:
        print(f"bench: {cause}\nThe server's log is {log}", file=sys.stderr)
        return 1
    print(f"{describe_machine()}; medians of {chosen.rounds}")
    report(results)
    return 0


if __name__ == "__main__":
    sys.exit(main())
