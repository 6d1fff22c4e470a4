"""An analysis as its page shows it: a row for each direction."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.coach.advice import Figure
from games.coach.analysis import Analysis
from games.records.replays.words import DIRECTIONS
from games.records.reviews.words import sentence_for
from games.rules.board import Direction

_ORDER = (Direction.LEFT, Direction.UP, Direction.DOWN, Direction.RIGHT)
"""As on a game's page. It never changes, so that a button stays under the finger."""
_NEGLIGIBLE_SHARE = 0.001
"""A smaller loss of the points to be expected is within the engine's error."""
_NOTABLE_RISK = 0.15
"""A gap in survival that the luck of the play-outs hardly ever makes."""


class Move(NamedTuple):
    direction: Direction
    name: str
    value: int | None = None
    """None for a move that slides nothing."""
    loss: int = 0
    """How far its value is below the best move's."""
    is_best: bool = False
    percent_surviving: int | None = None
    remark: str = ""


def moves_in(analysis: Analysis) -> list[Move]:
    return [_move(direction, analysis) for direction in _ORDER]


def _move(direction: Direction, analysis: Analysis) -> Move:
    opinion, name = analysis.opinion, str(DIRECTIONS[direction])
    if direction not in opinion.values:
        return Move(direction, name)
    assert opinion.best
    value, highest = round(opinion.values[direction]), round(opinion.values[opinion.best])
    loss, is_best = highest - value, direction == opinion.best
    negligible = _NEGLIGIBLE_SHARE * highest if opinion.figure == Figure.POINTS else 0
    chance, remark = analysis.survival.get(direction), ""
    extra_risk = 0 if chance is None else analysis.survival[opinion.best] - chance
    is_riskier = extra_risk >= _NOTABLE_RISK
    if extra_risk <= -_NOTABLE_RISK:
        remark = _("Safer than the best move for now, but the coach expects fewer points from it.")
    elif loss <= negligible and not (is_best or is_riskier):
        remark = _("About as good as the best move.")
    elif reason := analysis.reasons.get(direction):
        remark = sentence_for(reason, opinion.best)
    elif is_riskier:
        remark = _("The board is much likelier to lock soon after this move.")
    percent = None if chance is None else _percent(chance)
    return Move(direction, name, value, loss, is_best, percent, remark)


def _percent(chance: float) -> int:
    """Rounding never turns a chance into a certainty."""
    percent = round(100 * chance)
    return min(max(percent, 1), 99) if 0 < chance < 1 else percent
