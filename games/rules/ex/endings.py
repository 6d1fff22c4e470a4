"""How a match ends, the clock that can end it, and the final scores."""

from typing import NamedTuple

from games.rules.ex.cards import CARDS
from games.rules.ex.position import Player, Position, Reason, Result
from games.rules.refusals import IllegalAction


class Score(NamedTuple):
    """A score by where it came from."""

    total: int
    merges: int
    cards: int
    purchases: int
    all_rounders: int


def finish(position: Position, reason: Reason, winner: int | None = None) -> Position:
    """Count the All Rounders and record the result. On a lock the scores name the winner."""
    if position.result:
        raise IllegalAction("match_over")
    first, second = (p._replace(score=p.score + _end_points(p)) for p in position.players)
    if reason is Reason.LOCKED:
        winner = None if first.score == second.score else int(second.score > first.score)
    return position._replace(players=(first, second), result=Result(winner, reason))


def resign(position: Position, seat: int) -> Position:
    return finish(position, Reason.RESIGNED, 1 - seat)


def charge(position: Position, elapsed_ms: int) -> Position:
    """Run the clock of the player on turn, who loses if it reaches zero."""
    if position.result:
        return position
    seat = position.turn
    player = position.players[seat]
    left = max(0, player.clock_ms - max(0, elapsed_ms))
    position = position.with_player(seat, player._replace(clock_ms=left))
    return position if left else finish(position, Reason.TIMEOUT, 1 - seat)


def score_of(position: Position, seat: int) -> Score:
    player = position.players[seat]
    all_rounders = _end_points(player) if position.result else 0
    merges = player.score - player.card_points - player.purchase_points - all_rounders
    return Score(player.score, merges, player.card_points, player.purchase_points, all_rounders)


def _end_points(player: Player) -> int:
    return sum(CARDS[card].points_at_end for card in player.cards)
