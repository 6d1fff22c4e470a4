"""What happens to a player in one app, as the other apps see it."""

from functools import partial

import pytest
from django.core.exceptions import PermissionDenied

from accounts.models import Player
from games.matches.lobby import offers
from games.matches.models import Match, Outcome
from games.matches.play import pairing
from games.records.models import ReplayLink, Review
from games.solo.models import Run
from tests.accounts.helpers import become_guest, log_in
from tests.matches.lobbies import account, resign
from tests.matches.tables import begin, play, stored
from tests.records.careers import duel, listed, scored
from tests.records.replayed import careless_run
from tests.solo.playing import finished_run

pytestmark = pytest.mark.django_db


def ended_practice(player):
    match = pairing.start_practice(player, "easy", game="ex")
    resign(match, 0)
    return match


def test_a_guests_review_and_links_come_along_to_the_account(client, player):
    guest = become_guest(client)
    run = careless_run(guest)
    Review.objects.create(run=run)
    links = [
        ReplayLink.objects.create(run=run),
        ReplayLink.objects.create(match=ended_practice(guest)),
    ]
    log_in(client, "Ada")
    assert client.get(f"/reviews/{run.pk}/").context["review"].pk == run.pk
    for link in links:
        assert "Ada" in client.get(link.get_absolute_url()).context["preview"].title
    assert listed() == [(1, "Ada", run.score)]


def test_a_match_against_ones_own_guest_ends_at_the_log_in(client, player):
    match = begin(player, become_guest(client))
    log_in(client, "Ada")
    assert [(str(seat), seat.outcome) for seat in stored(match).seats.all()] == [
        ("Ada", Outcome.WON),
        ("Former player", Outcome.LOST),
    ]


def test_staff_delete_ranked_players_in_the_middle_of_their_match(admin_client, player, rival):
    scored(player, 900), scored(rival, 800), scored(account("Cy"), 700)
    duel(player, rival)
    play(begin(player, rival, rated=True), *["end"] * 12)
    form = {"action": "delete_selected", "_selected_action": [player.pk, rival.pk], "post": "yes"}
    assert admin_client.post("/admin/accounts/player/", form).status_code == 302
    assert listed() == [(1, "Cy", 700)]
    assert not Match.objects.exists()


def test_a_match_goes_with_the_last_person_who_played_in_it(client, player, rival):
    link = ReplayLink.objects.create(match=ended_practice(player)).get_absolute_url()
    pairing.start_practice(player, "hard", game="ex")
    shared, others = duel(player, rival), ended_practice(rival)
    player.delete()
    assert set(Match.objects.all()) == {shared, others}
    assert client.get(link).status_code == 404
    rival.delete()
    assert not Match.objects.exists()


@pytest.mark.parametrize(
    "start",
    [
        finished_run,
        offers.withdraw,
        partial(offers.post, game="ex", minutes=10),
        lambda guest: offers.accept(offers.post(account("Cy"), 10, game="ex").token, guest),
    ],
    ids=["run", "withdrawal", "offer", "acceptance"],
)
def test_a_request_that_is_overtaken_by_a_log_in_in_another_tab_is_refused(start):
    guest = Player.objects.create_guest()
    Player.objects.get(pk=guest.pk).delete()
    with pytest.raises(PermissionDenied, match="Reload"):
        start(guest)
    assert Run.objects.count() == Match.objects.count() == 0
