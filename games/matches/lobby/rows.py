"""The lobby's offers and matches as plain values, read in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Q

from accounts.models import Player
from games.matches import state
from games.matches.lobby.models import OfferQuerySet
from games.matches.lobby.paused import PausedMatch, summary
from games.matches.models import Match, MatchQuerySet, Seat
from games.matches.ratings.models import rating_of
from games.rules.board import Cells


class Name(NamedTuple):
    text: str
    rating: str


class OfferRow(NamedTuple):
    token: str
    game: str
    player_id: int
    name: Name
    minutes: int
    rated: bool
    private: bool


class MatchRow(NamedTuple):
    id: str
    game: str
    names: tuple[Name, ...]
    minutes: int
    rated: bool
    board: Cells


class OwnMatch(NamedTuple):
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


def offer_rows(offers: OfferQuerySet) -> list[OfferRow]:
    return [
        OfferRow(
            offer.token,
            offer.game,
            offer.player_id,
            _name(str(offer.player), offer.player, offer.game),
            offer.minutes,
            offer.rated,
            offer.private,
        )
        for offer in offers.select_related("player").prefetch_related("player__ratings")
    ]


def match_rows(matches: MatchQuerySet) -> list[MatchRow]:
    return [
        MatchRow(
            match.id,
            match.game,
            tuple(_name(str(seat), seat.player, match.game) for seat in match.seats.all()),
            match.minutes,
            match.rated,
            match.position.board,
        )
        for match in matches.with_seats().prefetch_related("seats__player__ratings")
    ]


def own_matches(viewers: Sequence[int]) -> dict[int, list[OwnMatch]]:
    """Each player's live matches and rematch offers. Matches against people come first."""
    is_current = Q(ended_at=None) | Q(rematch_offered=True)
    seated = Seat.objects.filter(is_current, player__in=viewers).values("match")
    found = defaultdict(list)
    matches = Match.objects.filter(pk__in=seated, unplayed=False).order_by("-created_at")
    for match in matches.with_seats():
        current, seats = state.load(match.state), list(match.seats.all())
        for seat, other in zip(seats, reversed(seats), strict=True):
            if seat.player_id and (seat.rematch_offered or not seat.ended_at):
                own = OwnMatch(
                    match.id,
                    match.game,
                    str(other),
                    rated=match.rated_by_agreement,
                    paused=summary(current) if other.bot else None,
                    is_your_turn=current.is_running and current.turn == seat.number,
                    awaits_you=not (other.bot or seat.opened or seat.ended_at),
                    offers_rematch=seat.rematch_offered,
                )
                found[seat.player_id].append(own)
    for listed in found.values():
        listed.sort(key=lambda own: (bool(own.paused), own.offers_rematch))
    return found


def _name(text: str, player: Player | None, game: str) -> Name:
    return Name(text, str(rating_of(player, game) or ""))
