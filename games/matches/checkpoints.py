"""Any stretch of a match, replayed from the nearest checkpoint.

A checkpoint is stored when it is first needed. It can be made again from the match's seed and
actions, so deleting it loses nothing.
"""

import threading
from collections.abc import Sequence
from typing import Any

from games.matches import history
from games.matches.history import MatchStep
from games.matches.models import Checkpoint, Match
from games.rules.seats import Clocks, PerSeat

EVERY = 100
"""The actions from one checkpoint to the next."""

# Requests that arrive together would otherwise each replay the same long match.
_adding = threading.Lock()


def steps_between(match: Match, start: int, stop: int) -> list[MatchStep]:
    """The step that leads to each version from `start` to `stop`.

    Use only the position and clocks of the first step: it may come from a checkpoint.
    """
    version = min(start // EVERY * EVERY, _last_version(match))
    first = _step_at(match, version)
    lines = match.actions.splitlines()[version:stop]
    steps = [
        first,
        *history.replay(match.rules, first.position, first.clocks, lines, match.turn_ms),
    ]
    return steps[start - version :]


def scores_of(match: Match) -> list[tuple[int, Sequence[int]]]:
    """The version and both scores at each checkpoint."""
    _step_at(match, _last_version(match))
    return list(match.checkpoints.order_by("version").values_list("version", "scores"))


def copy(source: Match, match: Match, clocks: Sequence[Clocks]) -> None:
    """Give `match` the checkpoints of the actions that it has copied from `source`.

    `clocks` holds the new match's own clocks at each version, from 0.
    """
    shared = source.checkpoints.filter(version__lte=match.inherited)
    Checkpoint.objects.bulk_create(
        (
            Checkpoint(match=match, clocks=clocks[fields["version"]], **fields)
            for fields in shared.values("version", "position", "scores")
        ),
        ignore_conflicts=True,
    )


def _last_version(match: Match) -> int:
    """The version of the last checkpoint. No checkpoint is made at the match's final version."""
    return max(0, match.version - 1) // EVERY * EVERY


def _step_at(match: Match, version: int) -> MatchStep:
    try:
        return _stored_step_at(match, version)
    except Checkpoint.DoesNotExist:
        with _adding:
            _add_missing(match)
        return _stored_step_at(match, version)


def _stored_step_at(match: Match, version: int) -> MatchStep:
    if version == 0:
        return _start(match.opening, match.opening_clocks)
    stored = match.checkpoints.get(version=version)
    return _start(match.rules.load(stored.position), PerSeat(*stored.clocks))


def _add_missing(match: Match) -> None:
    rules, lines = match.rules, match.actions.splitlines()
    stored = set(match.checkpoints.values_list("version", flat=True))
    missing = [v for v in range(EVERY, _last_version(match) + 1, EVERY) if v not in stored]
    if not missing:
        return
    step, rows = _stored_step_at(match, missing[0] - EVERY), []
    for version in range(missing[0], missing[-1] + 1, EVERY):
        stretch = lines[version - EVERY : version]
        *_, step = history.replay(rules, step.position, step.clocks, stretch, match.turn_ms)
        rows.append(
            Checkpoint(
                match=match,
                version=version,
                position=rules.dump(step.position),
                clocks=step.clocks,
                scores=rules.scores(step.position),
            )
        )
    Checkpoint.objects.bulk_create(rows, ignore_conflicts=True)


def _start(position: Any, clocks: Clocks) -> MatchStep:
    return MatchStep(0, "", 0, position, clocks)
