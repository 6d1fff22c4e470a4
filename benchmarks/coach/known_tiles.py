"""Whom the test for known tiles flags: `python -m benchmarks.coach.known_tiles`.

Simulated players make the same runs each time. The honest ones must never be flagged, and those
who read the next tile must be within 1,000 moves. It takes about two minutes of CPU.
"""

import sys
import time
from math import log
from statistics import fmean, pstdev
from typing import NamedTuple

from games.coach import known_tiles, luck
from games.coach.evaluations import heuristic, network, room, snake
from games.coach.known_tiles import Evidence
from games.rules.runs import opening
from games.rules.terms import Terms
from tests.coach import simulated
from tests.coach.simulated import at_random, guessing, honest, reading

_CAUGHT_WITHIN = 1_000


class Group(NamedTuple):
    name: str
    player: simulated.Player
    runs: int
    side: int = 4
    most_moves: int = _CAUGHT_WITHIN


HONEST = (
    Group("Random moves", at_random, 640),
    Group("Most empty cells", honest(room), 240),
    Group("Heuristic, guessing the tile", guessing(heuristic), 100),
    Group("Network", honest(network), 15, most_moves=3_000),
    Group("Heuristic, 5×5", honest(heuristic), 5, side=5),
)
READERS = (
    Group("Network", reading(network), 10),
    Group("Network, searching deeper", simulated.reading_and_searching, 10),
    Group("Heuristic", reading(heuristic), 10),
    Group("Snake", reading(snake), 10),
    Group("An evaluation that the test lacks", reading(simulated.corner_and_pairs), 10),
    Group("Heuristic, 5×5", reading(heuristic), 5, side=5),
)

_HEADINGS = "  Runs  Moves   Mean    SD   Max  Least  Most  Flagged"
_KEY = """\
Moves is the mean length of a run. Mean, SD and Max are of the reviews' figure for kind tiles.
Least and Most are the test's odds as a power of ten. Above 7, a run is flagged."""


class Result(NamedTuple):
    figure: float
    evidence: Evidence


def results(group: Group) -> list[Result]:
    terms, seeds = Terms(group.side), [f"{group.name}/{run}" for run in range(group.runs)]
    played = simulated.play(group.player, terms, seeds, group.most_moves)
    return [
        Result(
            luck.of_run(letters, terms, seed).figure,
            known_tiles.after_moves(Evidence(), letters, terms, seed, opening(terms, seed)),
        )
        for letters, seed in zip(played, seeds, strict=True)
    ]


def _show(name: str, found: list[Result]) -> None:
    figures, evidence = zip(*found, strict=True)
    powers = [each.log_odds / log(10) for each in evidence]
    print(
        f"{name:34}{len(found):6}{fmean(each.moves for each in evidence):7.0f}"
        f"{fmean(figures):7.2f}{pstdev(figures):6.2f}{max(figures):6.1f}"
        f"{min(powers):7.1f}{max(powers):6.1f}{sum(each.is_beyond_chance for each in evidence):9}",
        flush=True,
    )


def _table(title: str, groups: tuple[Group, ...]) -> list[Evidence]:
    print(f"\n{title:34}{_HEADINGS}")
    everyone: list[Result] = []
    for group in groups:
        found = results(group)
        _show(group.name, found)
        everyone += found
    _show("All", everyone)
    return [result.evidence for result in everyone]


def main() -> None:
    print(_KEY)
    honest_runs, readers_runs = _table("Honest", HONEST), _table("Reads one tile", READERS)
    print(f"\nCPU: {time.process_time():.0f} s")
    if any(run.is_beyond_chance for run in honest_runs):
        sys.exit("An honest run was flagged.")
    if any(run.moves == _CAUGHT_WITHIN and not run.is_beyond_chance for run in readers_runs):
        sys.exit(f"A reader made {_CAUGHT_WITHIN:,} moves and wasn't flagged.")


if __name__ == "__main__":
    main()
