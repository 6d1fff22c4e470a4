"""Measure `tiledeck serve` on loopback. Print a table, and then the results as JSON."""

import argparse
import json
import os
import signal
import sys
import time
from collections.abc import Callable, Iterable

from benchmarks import (
    big_site,
    clubs,
    fast_players,
    keys,
    moves,
    offline,
    race,
    relay,
    spoiler,
    waiting,
)
from benchmarks.coach import speed
from benchmarks.figures import HEADING, TARGETS, Failure, Figure, Ratio, median
from benchmarks.support.browser import EVERY_CLIENTS_HEADERS
from config import catalogues

PARTS: dict[str, Callable[[float], Iterable[Figure]]] = {
    "moves": moves.cost,
    "sync": moves.sync_cost,
    "keys": keys.to_board,
    "offline": offline.figures,
    "stalls": fast_players.stalls,
    "mixed": fast_players.stalls_beside_matches,
    "race": race.figures,
    "throughput": moves.on_postgresql,
    "big-site": big_site.latency,
    "clubs": clubs.pages,
    "waiting": waiting.figures,
    "relay": relay.latency,
    "crowd": relay.crowd,
    "spoiler": spoiler.figures,
    "coach": speed.figures,
}
_PART_TIMEOUT_SECONDS = 600


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; default: all")
    parser.add_argument(
        "--scale", type=float, default=1, help="0.01 to 1: a smaller trial, not a measurement"
    )
    parser.add_argument("--runs", type=int, default=1, help="gives the median of so many runs")
    languages = [code for code, _ in catalogues.languages_in(catalogues.FOLDER)]
    parser.add_argument("--language", choices=languages, default="en", help="of every client")
    options = parser.parse_args()
    if unknown := [part for part in options.parts if part not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(PARTS)}")
    if not 0.01 <= options.scale <= 1:
        parser.error("--scale is from 0.01 to 1")
    if options.runs < 1:
        parser.error("--runs is at least 1")

    EVERY_CLIENTS_HEADERS["Accept-Language"] = options.language
    relay.allow_many_sockets()
    # These signals raise SystemExit, so that the servers are stopped and their folders removed.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))
    signal.signal(signal.SIGALRM, lambda *_: sys.exit("A part took too long."))
    try:
        results = _measure(options.parts or PARTS, options.scale, options.runs)
    except Failure as failure:
        sys.exit(f"The benchmark failed: {failure}")
    except KeyboardInterrupt:
        sys.exit("Stopped.")
    print(json.dumps({key: results[key] for key in TARGETS if key in results}))


def _measure(parts: Iterable[str], scale: float, runs: int) -> dict[str, float]:
    began, results = time.monotonic(), {}
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.2f} at the start.")
    if scale < 1:
        print(f"A trial at {scale:g} of the real size: its figures say little.")
    if runs > 1:
        print(f"Each row is the median of {runs} runs, whose results follow it.")
    print(f"\n{HEADING}", flush=True)
    for part in parts:
        for row in zip(*(_run(part, scale) for _ in range(runs)), strict=True):
            figure, every_run = median(row), ", ".join(f"{each.value:g}" for each in row)
            print(f"{figure!s:<{len(HEADING)}}  ({every_run})" if runs > 1 else figure, flush=True)
            if isinstance(figure, Ratio) and figure.key:
                results[figure.key] = figure.value
    signal.alarm(0)
    missed = [key for key, value in results.items() if value > TARGETS[key]]
    verdict = f"Missed: {', '.join(missed)}." if missed else "No target was missed."
    print(f"\n{verdict} It took {time.monotonic() - began:.0f} s.")
    return results


def _run(part: str, scale: float) -> list[Figure]:
    signal.alarm(_PART_TIMEOUT_SECONDS)
    return list(PARTS[part](scale))


if __name__ == "__main__":
    main()
