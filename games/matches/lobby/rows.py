"""The lobby's offers and matches as plain values, read in a fixed number of queries."""

from typing import NamedTuple

from accounts.models import Player
from games.matches.lobby.models import OfferQuerySet
from games.matches.models import MatchQuerySet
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


def _name(text: str, player: Player | None, game: str) -> Name:
    return Name(text, str(rating_of(player, game) or ""))
