"""A costly turn of a match beside the better one, as its review shows them."""

from difflib import SequenceMatcher
from typing import NamedTuple

from games.bots.review import Verdict
from games.matches.review import Reviewer, ShownTurn
from games.records.reviews.chances import percent
from games.rules.board import Cells


class Step(NamedTuple):
    text: str
    is_shared: bool
    """Whether the other turn takes it too."""


class Option(NamedTuple):
    steps: list[Step]
    board: Cells
    points: int
    percent: int


class FlaggedTurn(NamedTuple):
    verdict: Verdict
    reason: str
    made: Option
    better: Option
    gap: int
    """Between the scores, whoever led."""


def flagged_turn(verdict: Verdict, reviewer: Reviewer) -> FlaggedTurn:
    mistake = verdict.mistake
    assert mistake
    made, better = (reviewer.show(mistake.board, each) for each in (mistake.made, mistake.better))
    blocks = SequenceMatcher(a=made.steps, b=better.steps).get_matching_blocks()
    shared = [(a + offset, b + offset) for a, b, size in blocks for offset in range(size)]
    return FlaggedTurn(
        verdict,
        reviewer.explain(mistake.reason),
        made=_option(made, {a for a, _ in shared}, verdict.chance),
        better=_option(better, {b for _, b in shared}, mistake.better_chance),
        gap=abs(mistake.lead),
    )


def _option(turn: ShownTurn, shared: set[int], chance: float) -> Option:
    steps = [Step(text, index in shared) for index, text in enumerate(turn.steps)]
    return Option(steps, turn.board, turn.points, percent(chance))
