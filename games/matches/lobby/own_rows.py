"""Players' own matches and challenges by days, as plain values, in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from django.db.models import Q

from games.inbox import words
from games.inbox.models import Block
from games.matches import state
from games.matches.lobby.models import Offer
from games.matches.lobby.paused import PausedMatch, summary
from games.matches.models import Match, Seat
from games.matches.play.waiting import time_left
from games.realtime.process import this_process


class _Order(IntEnum):
    LIVE = auto()
    REMATCH = auto()
    YOUR_TURN = auto()
    RECEIVED = auto()
    SENT = auto()
    THEIR_TURN = auto()
    PAUSED = auto()


class OwnMatch(NamedTuple):
    """A live match, one against a bot, or any whose opponent has offered a rematch."""

    id: str
    game: str
    opponent: str
    rated: bool
    """Whether a rematch would be rated."""
    paused: PausedMatch | None
    """For a match against a bot."""
    is_your_turn: bool
    awaits_you: bool
    """Whether a person is waiting for this player to open it."""
    offers_rematch: bool
    """Whether it is over, and the opponent has offered to play again."""
    template: str = "matches/lobby/rows/own_match.html"

    @property
    def order(self) -> _Order:
        if self.paused:
            return _Order.PAUSED
        return _Order.REMATCH if self.offers_rematch else _Order.LIVE


class MatchByDays(NamedTuple):
    id: str
    game: str
    opponent: str
    is_your_turn: bool
    time_left: str
    deadline: int
    template: str = "matches/lobby/rows/match_by_days.html"

    @property
    def order(self) -> _Order:
        return _Order.YOUR_TURN if self.is_your_turn else _Order.THEIR_TURN


class Challenge(NamedTuple):
    token: str
    game: str
    days: int
    opponent: str
    """Empty if the challenge is a link."""
    declined: bool
    is_received: bool = False
    template: str = "matches/lobby/rows/challenge.html"

    @property
    def order(self) -> _Order:
        return _Order.RECEIVED if self.is_received else _Order.SENT


OwnRow = OwnMatch | MatchByDays | Challenge


def own_rows(viewers: Sequence[int]) -> dict[int, list[OwnRow]]:
    """Each player's rows, the most pressing first."""
    found: dict[int, list[OwnRow]] = defaultdict(list)
    for player_id, row in (*_matches(viewers), *_challenges(viewers)):
        found[player_id].append(row)
    for rows in found.values():
        rows.sort(key=lambda row: (row.order, row.deadline if isinstance(row, MatchByDays) else 0))
    return found


def _matches(viewers: Sequence[int]) -> Iterator[tuple[int, OwnRow]]:
    seats = Seat.objects.filter(Q(ended_at=None) | Q(rematch_offered=True), player__in=viewers)
    sides = [
        (seat, other)
        for seat, other in seats.both_sides()
        if (seat.rematch_offered or not seat.ended_at) and not seat.match.unplayed
    ]
    # A player may have many matches by days, so their rows are made without their states.
    others = Match.objects.filter(
        pk__in={seat.match_id for seat, _ in sides if not seat.match.days}
    )
    states = {pk: state.load(stored) for pk, stored in others.values_list("pk", "state")}
    blocks = _blocks_by({seat.player_id for seat, _ in sides if seat.rematch_offered})
    for seat, other in sides:
        is_hidden = seat.rematch_offered and (seat.player_id, other.player_id) in blocks
        if seat.player_id and not is_hidden:
            yield seat.player_id, _match_row(seat, other, states.get(seat.match_id))


def _match_row(seat: Seat, other: Seat, current: state.State | None) -> OwnRow:
    match = seat.match
    if match.days and not seat.ended_at:
        left = words.time_left(time_left(match, this_process().clock.now_for_display()))
        return MatchByDays(
            match.id, match.game, str(other), seat.awaited, left, match.deadline or 0
        )
    return OwnMatch(
        match.id,
        match.game,
        str(other),
        rated=match.rated_by_agreement,
        paused=summary(current) if current and other.bot else None,
        is_your_turn=bool(current and current.is_running and current.turn == seat.number),
        awaits_you=not (other.bot or seat.opened or seat.ended_at),
        offers_rematch=seat.rematch_offered,
    )


def _challenges(viewers: Sequence[int]) -> Iterator[tuple[int, OwnRow]]:
    own = Offer.objects.by_days().filter(Q(player__in=viewers) | Q(recipient__in=viewers))
    offers = own.open_or_declined().select_related("player", "recipient").order_by("-created_at")
    blocks = _blocks_by({offer.recipient_id for offer in offers})
    for offer in offers:
        sent = Challenge(
            offer.token, offer.game, offer.days, str(offer.recipient or ""), offer.declined
        )
        yield offer.player_id, sent
        is_hidden = offer.declined or (offer.recipient_id, offer.player_id) in blocks
        if offer.recipient_id and not is_hidden:
            yield offer.recipient_id, sent._replace(opponent=str(offer.player), is_received=True)


def _blocks_by(player_ids: set[int | None]) -> set[tuple[int, int]]:
    """Each of these players' ids, paired with the id of each person whom they have blocked."""
    ids = [player_id for player_id in player_ids if player_id]
    return set(Block.objects.filter(player__in=ids).values_list("player", "blocked") if ids else ())
