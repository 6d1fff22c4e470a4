"""How a match ends, and the final scores."""

from typing import NamedTuple

from games.rules.ex.cards import CARDS
from games.rules.ex.position import Position, Side
from games.rules.refusals import IllegalAction
from games.rules.results import Reason, Result, leader


class Score(NamedTuple):
    """A score by where it came from."""

    total: int
    merges: int
    cards: int
    purchases: int
    all_rounders: int


def finish(position: Position, reason: Reason, winner: int | None = None) -> Position:
    """Count the All Rounders and record the result. With no winner, the scores decide."""
    if position.result:
        raise IllegalAction("match_over")
    first, second = (p._replace(score=p.score + _end_points(p)) for p in position.players)
    if winner is None:
        winner = leader(first.score, second.score)
    return position._replace(players=(first, second), result=Result(winner, reason))


def score_of(position: Position, seat: int) -> Score:
    player = position.players[seat]
    all_rounders = _end_points(player) if position.result else 0
    merges = player.score - player.card_points - player.purchase_points - all_rounders
    return Score(player.score, merges, player.card_points, player.purchase_points, all_rounders)


def _end_points(player: Side) -> int:
    return sum(CARDS[card].points_at_end for card in player.cards)
