"""The lobby's live sections, for any number of viewers. Equal rows are rendered only once."""

from collections.abc import Sequence

from django.utils.safestring import SafeString

from accounts.models import Player
from games.html.text_cache import cached_text, fragment, render_compact
from games.matches.lobby import rows
from games.matches.lobby.models import Offer
from games.matches.lobby.own_rows import Challenge, own_rows
from games.matches.models import Match

OFFERS_SHOWN = 30
MATCHES_SHOWN = 8
OWN_ROWS_SHOWN = 3

Sections = dict[str, SafeString]
"""The HTML of each section of one viewer's lobby, by the id of the element that it replaces."""


class Listing:
    """The lobby at one moment."""

    def __init__(self, viewers: Sequence[int]) -> None:
        """`viewers` are the ids of the players who may be passed to `sections`."""
        # Two extra are read: one may be the viewer's own, and one shows that there are more.
        self._offers = rows.offer_rows(Offer.objects.listed()[: OFFERS_SHOWN + 2])
        own_offers = rows.offer_rows(Offer.objects.live().standing().filter(player__in=viewers))
        self._own_offers = {offer.player_id: offer for offer in own_offers}
        self._own_rows = own_rows(viewers)
        live = Match.objects.to_watch()
        self._matches = _matches_section(tuple(rows.match_rows(live[:MATCHES_SHOWN])), live.count())
        self._offer_sections: dict[tuple[int, bool], SafeString] = {}

    def offer_of(self, player: Player | None) -> rows.OfferRow | None:
        return self._own_offers.get(player.pk) if player else None

    def sections(self, player: Player | None) -> Sections:
        offer = self.offer_of(player)
        listed = self._own_rows[player.pk] if player else []
        challenges = [
            row.token for row in listed if isinstance(row, Challenge) and not row.declined
        ]
        # The list leaves out the viewer's own offer, and says “rated” only to an account. So
        # those who have no offer share one of two lists.
        list_key = offer.player_id if offer else 0, bool(player and not player.is_guest)
        if list_key not in self._offer_sections:
            self._offer_sections[list_key] = self._offers_section(*list_key)
        own = fragment(
            "matches/lobby/sections/own.html",
            offer=offer,
            rows=tuple(listed[:OWN_ROWS_SHOWN]),
            has_more=len(listed) > OWN_ROWS_SHOWN,
            open_tokens=" ".join([offer.token, *challenges] if offer else challenges),
        )
        return {"own": own, "offers": self._offer_sections[list_key], "matches": self._matches}

    def _offers_section(self, without_player: int, has_account: bool) -> SafeString:
        others = [offer for offer in self._offers if offer.player_id != without_player]
        items = (
            fragment("matches/lobby/rows/offer.html", offer=offer, has_account=has_account)
            for offer in others[:OFFERS_SHOWN]
        )
        return render_compact(
            "matches/lobby/sections/offers.html",
            rows=SafeString("".join(items)),
            has_more=len(others) > OFFERS_SHOWN,
        )


@cached_text(maxsize=8)
def _matches_section(matches: tuple[rows.MatchRow, ...], total: int) -> SafeString:
    return render_compact("matches/lobby/sections/matches.html", matches=matches, total=total)
