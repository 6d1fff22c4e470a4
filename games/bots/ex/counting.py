"""The opponent's score, which the view withholds but the public actions give away."""

from collections.abc import Iterator
from functools import lru_cache

from games.rules.board import Cells, slide
from games.rules.ex.actions import parse
from games.rules.ex.cards import CARDS
from games.rules.ex.views import View

_LARGE_GAIN = 32
_END_POINTS = CARDS["all_rounder"].points_at_end
_CARD_POINTS = {f"buy {card.id}": card.points_bought for card in CARDS.values()} | {
    f"play {card.id}{cell}": card.points
    for card in CARDS.values()
    for cell in ("", *(f" {cell}" for cell in range(9)))
}


def exact_lead(view: View) -> int:
    """By how much the seat would win if the board locked now."""
    return (view.score or 0) - sum(_gains(view, view.off_turn)) + _end_lead(view)


def rough_lead(view: View) -> int:
    """The lead as a person might guess it: large gains count exactly, and small ones as 8 each."""
    own, other = (
        sum(points if points >= _LARGE_GAIN else 8 for points in _gains(view, seat))
        for seat in (view.turn, view.off_turn)
    )
    return own - other + _end_lead(view)


def _end_lead(view: View) -> int:
    """The lead in the points that All Rounder cards score when the match ends."""
    own, other = view.owned[view.turn], view.owned[view.off_turn]
    return _END_POINTS * (own["all_rounder"] - other["all_rounder"])


def _gains(view: View, seat: int) -> Iterator[int]:
    for entry in view.history:
        if entry.seat == seat:
            points = _CARD_POINTS.get(entry.action)
            if points is None and entry.action.startswith("slide"):
                points = _slide_points(entry.board, entry.action)
            if points:
                yield points


@lru_cache(maxsize=4096)
def _slide_points(board: Cells, action: str) -> int:
    return slide(board, parse(action).what).points
