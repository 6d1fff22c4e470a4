"""A race that waits for its start, with the moves that each racer will make."""

import random
from typing import Any

from django.db import transaction

from benchmarks.seeding.players import logged_in
from games.html.drawing import commas
from games.races import writer
from games.rules.board import Direction
from games.rules.runs import Step, advance, opening
from games.rules.terms import Terms

_TERMS, _SEED = Terms(4), "race"


@transaction.atomic
def waiting(count: int, moves: int) -> dict[str, Any]:
    host, host_session = logged_in()
    series = writer.host(host, _TERMS.side, minutes=10)
    series.races.update(seed=_SEED)
    racers = []
    for number in range(count):
        player, session = logged_in()
        steps = _steps(random.Random(number), moves)
        racers.append(
            {
                "racer": writer.join(series.pk, player, f"Racer {number}").pk,
                "session": session,
                "version": 0,
                "moves": [step.direction for step in steps],
                "boards": [commas(step.after.cells) for step in steps],
                "scores": [step.after.score for step in steps],
            }
        )
    paths = {"page": series.get_absolute_url(), "socket": series.socket_path}
    return paths | {"session": host_session, "racers": racers}


def _steps(chance: random.Random, moves: int) -> list[Step]:
    """Random moves, so that the racers overtake one another. A game that locks starts again."""
    steps: list[Step] = []
    while len(steps) <= moves:
        position = steps[-1].after if steps else opening(_TERMS, _SEED)
        choices = list(filter(None, (advance(position, way, _TERMS, _SEED) for way in Direction)))
        steps = [*steps, chance.choice(choices)] if choices else []
    return steps[:moves]
