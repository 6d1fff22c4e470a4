"""A player whose session has ended is told why."""

import pytest
from django.contrib.sessions.models import Session

from accounts.models import Player
from accounts.sessions import changed_since_loaded, player_of

pytestmark = [pytest.mark.django_db, pytest.mark.urls("tests.accounts.probe_urls")]


def suspend(player):
    player.is_active = False
    player.save()


def suspend_and_reinstate(player):
    suspend(player)
    player.is_active = True
    player.save()


def change_password(player):
    player.set_password("another pass phrase")
    player.save()


def delete(player):
    player.delete()


CAUSES = [
    (suspend, "You’ve been suspended"),
    (suspend_and_reinstate, "which has been lifted"),
    (change_password, "your password was changed"),
    (delete, "were deleted"),
]


def carry_on(client):
    return client.post("/probe/carry-on/", headers={"HX-Request": "true"})


@pytest.mark.parametrize(("end", "said"), CAUSES)
def test_a_post_is_refused_with_the_cause(client, player, end, said):
    client.force_login(player)
    assert carry_on(client).status_code == 200
    end(player)
    refusal = carry_on(client)
    assert (refusal.status_code, said in refusal.text) == (403, True)


@pytest.mark.parametrize(("end", "said"), CAUSES)
def test_the_next_page_says_it_once_even_after_a_socket_has_tried(client, player, end, said):
    client.force_login(player)
    end(player)
    assert player_of({name: cookie.value for name, cookie in client.cookies.items()}) is None
    assert [client.get("/").text.count(said) for _ in range(2)] == [1, 0]


def test_a_session_that_has_simply_gone(client, player):
    client.force_login(player)
    Session.objects.all().delete()
    assert "You were logged out" in carry_on(client).text


@pytest.mark.parametrize(("end", "said"), CAUSES)
def test_every_window_is_told_the_cause(client, player, end, said):
    client.force_login(player)
    end(player)
    client.get("/")
    assert said in carry_on(client).text
    assert client.get("/accounts/logged-out/").text.count(said) == 1


@pytest.mark.parametrize("end", [end for end, _ in CAUSES])
def test_a_server_can_ask_whose_sockets_are_out_of_date(player, rival, end):
    loaded = list(Player.objects.order_by("pk"))
    assert changed_since_loaded(loaded) == []
    end(player)
    assert changed_since_loaded(loaded) == loaded[:1]
