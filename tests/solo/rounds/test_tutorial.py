"""No way of following a lesson may get stuck or run out of moves."""

import pytest

from games.rules import runs
from games.rules.board import Direction
from games.solo.rounds import tutorial

DOWN, LEFT = Direction.DOWN, Direction.LEFT


def endings(terms, position, allowed):
    """How each order of the allowed moves ends; None where they get stuck."""
    if ending := runs.outcome(position, terms):
        return {ending}
    steps = (runs.advance(position, way, terms, tutorial.SEED) for way in Direction)
    followed = [step for step in steps if step and allowed(step)]
    return set().union(*(endings(terms, step.after, allowed) for step in followed)) or {None}


@pytest.mark.parametrize(
    ("number", "allowed"),
    [
        (1, lambda step: step.direction == LEFT),
        (2, lambda step: 8 << step.before.moves_made in step.slide.fusions),
        (3, lambda step: len(step.slide.fusions) == 2),
        (4, lambda step: step.direction == LEFT),
        (5, lambda step: step.direction in (DOWN, LEFT)),
    ],
    ids=list("12345"),
)
def test_every_way_of_doing_as_a_lesson_says_clears_it(number, allowed):
    terms = tutorial.LESSONS[number].terms
    assert endings(terms, runs.opening(terms, tutorial.SEED), allowed) == {runs.Outcome.CLEARED}
