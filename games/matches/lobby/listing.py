"""What the lobby shows, for any number of viewers in a fixed number of queries.

Rows are plain values, so that equal ones are rendered once and then come from a cache.
"""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Prefetch
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from accounts.models import Player
from games.matches import state
from games.matches.lobby.models import Offer
from games.matches.models import Match, MatchQuerySet, Seat
from games.matches.ratings.models import rating_of
from games.rules.board import Cells
from games.text_cache import cached_text

OFFERS_SHOWN = 30
MATCHES_SHOWN = 8
_OWN_MATCHES_SHOWN = 3


class Name(NamedTuple):
    text: str
    rating: str


class OfferRow(NamedTuple):
    token: str
    player_id: int
    name: Name
    minutes: int
    rated: bool
    private: bool


class MatchRow(NamedTuple):
    id: str
    names: tuple[Name, ...]
    minutes: int
    rated: bool
    board: Cells


class OwnMatch(NamedTuple):
    id: str
    opponent: Name
    is_practice: bool
    is_your_turn: bool
    awaits_you: bool
    """A person is waiting for this player to open it."""


class Sections(NamedTuple):
    """One viewer's lobby, as elements that replace those with the same ids."""

    own: SafeString
    offers: SafeString
    matches: SafeString


class Listing:
    """The lobby at one moment."""

    def __init__(self, viewers: Sequence[int]) -> None:
        """`viewers` are the ids of the players who may be passed to `sections`."""
        offers = Offer.objects.select_related("player__rating")
        self._offers = tuple(map(_offer_row, offers.listed()[: OFFERS_SHOWN + 1]))
        self._own_offers = {
            offer.player_id: _offer_row(offer)
            for offer in offers.standing().filter(player__in=viewers)
        }
        self._own_matches = _own_matches(viewers)
        live = Match.objects.to_watch()
        rows = tuple(map(_match_row, _with_players(live)[:MATCHES_SHOWN]))
        self._matches = _matches_section(rows, live.count())
        self._offer_sections: dict[tuple[int, bool], SafeString] = {}

    def offer_of(self, player: Player | None) -> OfferRow | None:
        return self._own_offers.get(player.pk) if player else None

    def sections(self, player: Player | None) -> Sections:
        offer = self.offer_of(player)
        matches = self._own_matches.get(player.pk, []) if player else []
        # Nearly all viewers see one of two lists: a guest is not told of ratings at stake.
        kind = offer.player_id if offer else 0, bool(player and not player.is_guest)
        if kind not in self._offer_sections:
            self._offer_sections[kind] = self._offers_section(*kind)
        own = _own_section(offer, tuple(matches[:_OWN_MATCHES_SHOWN]))
        return Sections(own, self._offer_sections[kind], self._matches)

    def _offers_section(self, without_player: int, has_account: bool) -> SafeString:
        others = [offer for offer in self._offers if offer.player_id != without_player]
        rows = "".join(_offer_item(offer, has_account) for offer in others[:OFFERS_SHOWN])
        return _render("offers", rows=SafeString(rows), has_more=len(others) > OFFERS_SHOWN)


def _name(player: Player | None, text: str = "") -> Name:
    return Name(text or str(player), str(rating_of(player) or ""))


def _offer_row(offer: Offer) -> OfferRow:
    name = _name(offer.player)
    return OfferRow(offer.token, offer.player_id, name, offer.minutes, offer.rated, offer.private)


def _match_row(match: Match) -> MatchRow:
    names = tuple(_name(seat.player, str(seat)) for seat in match.seats.all())
    return MatchRow(match.id, names, match.minutes, match.rated, match.position.board)


def _with_players(matches: MatchQuerySet) -> MatchQuerySet:
    seats = Prefetch("seats", Seat.objects.select_related("player__rating"))
    return matches.defer("actions").prefetch_related(seats)


def _own_matches(viewers: Sequence[int]) -> dict[int, list[OwnMatch]]:
    """Each player's live matches: the one against a person, then the latest against bots."""
    seated = Seat.objects.filter(player__in=viewers, ended_at=None).values("match")
    found: dict[int, list[OwnMatch]] = {}
    for match in _with_players(Match.objects.filter(pk__in=seated)).order_by("-created_at"):
        now, seats = state.load(match.state), list(match.seats.all())
        for seat, other in zip(seats, reversed(seats), strict=True):
            if seat.player_id is None:
                continue
            own = OwnMatch(
                match.id,
                _name(other.player, str(other)),
                is_practice=bool(other.bot),
                is_your_turn=now.is_running and now.position.turn == seat.number,
                awaits_you=not (other.bot or seat.opened),
            )
            matches = found.setdefault(seat.player_id, [])
            matches.insert(len(matches) if other.bot else 0, own)
    return found


def _render(part: str, **context: object) -> SafeString:
    return SafeString(" ".join(render_to_string(f"matches/lobby/{part}.html", context).split()))


@cached_text(maxsize=1024)
def _own_section(offer: OfferRow | None, matches: tuple[OwnMatch, ...]) -> SafeString:
    return _render("own", offer=offer, matches=matches)


@cached_text(maxsize=256)
def _offer_item(offer: OfferRow, has_account: bool) -> SafeString:
    return _render("offer", offer=offer, is_rated=offer.rated and has_account)


@cached_text(maxsize=1)
def _matches_section(matches: tuple[MatchRow, ...], total: int) -> SafeString:
    return _render("matches", matches=matches, total=total)
