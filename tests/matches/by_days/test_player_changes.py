"""Matches and challenges by days when a guest logs in, or a player goes."""

import pytest

from accounts import cleanup
from accounts.models import Player
from games.matches.lobby.by_days import challenges
from games.matches.lobby.models import Offer
from games.matches.play import writer
from games.matches.play.pairing import ask_for_rematch
from games.rules.results import Reason
from games.rules.time_controls import DAY_MINUTES
from tests.matches.by_days.helpers import DAY, by_days, titles
from tests.matches.lobbies import client_of, resign
from tests.matches.tables import refused, stored, take_turns

pytestmark = pytest.mark.django_db


@pytest.fixture
def guest():
    return Player.objects.create_guest()


def log_in(guest, account):
    form = {"username": account.username, "password": "a long pass phrase"}
    return client_of(guest).post("/accounts/login/", form, follow=True)


def test_a_log_in_keeps_every_match_even_beyond_twenty(guest, player, rival):
    other = Player.objects.create_guest()
    for _ in range(11):
        by_days(guest, rival)
        by_days(player, other)
    log_in(guest, player)
    assert len(titles(player)) == 22
    with refused("Ada has 20"):
        by_days(player, rival)


def test_a_match_against_oneself_is_called_off(guest, player):
    take_turns(match := by_days(guest, player), 3)
    assert "between the guest and this account was called off" in log_in(guest, player).text
    assert (stored(match).reason, match.winner, titles(player)) == (Reason.CALLED_OFF, None, [])


def test_a_log_in_keeps_challenges_apart_from_those_to_oneself(guest, player, rival):
    for sender, recipient in [(guest, player), (player, guest), (guest, rival), (rival, guest)]:
        challenges.send(sender, recipient.pk, DAY_MINUTES, game="ex")
    for sender in (guest, player):
        challenges.make_link(sender, DAY_MINUTES, game="ex")
    log_in(guest, player)
    kept = Offer.objects.order_by("pk").values_list("player__username", "recipient__username")
    assert list(kept) == [("Ada", "Bo"), ("Bo", "Ada"), ("Ada", None), ("Ada", None)]


@pytest.mark.parametrize("is_deleted", [True, False], ids=["deleted", "suspended"])
def test_a_player_who_goes_resigns_and_leaves_nothing_to_answer(player, rival, is_deleted):
    take_turns(by_days(player, rival), 2)
    resign(over := by_days(player, rival), 1)
    ask_for_rematch(over.id, 0)
    challenges.send(player, rival.pk, DAY_MINUTES, game="ex")
    if is_deleted:
        player.delete()
    else:
        player.is_active = False
        player.save()
    name = "Former player" if is_deleted else "Ada"
    assert sorted(titles(rival)) == [f"You lost against {name}", f"You won against {name}"]


def test_a_guest_is_cleared_away_only_long_after_their_last_match(guest, rival, wait):
    take_turns(match := by_days(rival, guest, 7), 2)
    wait(7 * DAY - 1)
    take_turns(match, 1)
    wait(7 * DAY - 1)
    cleanup.clear_batch()
    assert titles(guest) == ["Your turn against Bo"]
    wait(1)
    writer.end_if_overdue(match.id)
    wait(366 * DAY)
    cleanup.clear_batch()
    assert not Player.objects.filter(is_guest=True).exists()
    assert (stored(match).reason, match.winner) == (Reason.TIMEOUT, 0)
