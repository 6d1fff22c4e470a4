"""Guests who are left over when a site turns guests off."""

import pytest

from accounts.models import Player
from games.matches.lobby import offers
from games.matches.lobby.models import Offer
from games.matches.models import Match
from games.matches.play import pairing
from games.rules.refusals import Refused
from tests.matches.lobbies import resign
from tests.matches.tables import begin, play, refused


@pytest.fixture
def guest(db):
    return Player.objects.create_guest()


@pytest.mark.parametrize("private", [False, True])
def test_their_offers_close(guest, player, rival, settings, private):
    theirs, kept = (
        offers.post(guest, 10, game="ex", private=private),
        offers.post(rival, 5, game="ex"),
    )
    settings.TILEDECK_GUESTS = False
    assert list(Offer.objects.open()) == [kept]
    with pytest.raises(Refused):
        offers.accept(theirs.token, player)


def test_they_finish_their_matches_but_get_no_rematch(guest, player, settings):
    duel, practice = begin(guest, player), pairing.start_practice(guest, "easy", game="ex")
    settings.TILEDECK_GUESTS = False
    assert play(duel, "end").version == 1
    for match in (duel, practice):
        resign(match, 0)
        with refused("no longer play here"):
            pairing.ask_for_rematch(match.id, 0)
    assert Match.objects.count() == 2
