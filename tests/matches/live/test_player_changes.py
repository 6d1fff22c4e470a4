"""Open sockets, when their player's session or name changes on the real server."""

import pytest
from django.conf import settings
from websockets.exceptions import ConnectionClosed

from accounts.models import Player
from games.matches.models import Match
from games.matches.play.pairing import start_match, start_practice
from games.realtime.models import Connection
from tests.accounts.helpers import PASSWORD
from tests.matches.lobbies import lobby_socket
from tests.matches.tables import stored
from tests.support.browsers import session
from tests.support.servers import wait_until
from tests.support.visitors import Visitor

NEW = "another long phrase"


@pytest.fixture
def device(server):
    """A browser in which the player is logged in."""

    def log_in(player):
        visitor = Visitor(server)
        visitor.cookies[settings.SESSION_COOKIE_NAME] = session(player)
        return visitor

    return log_in


def assert_sent_back(socket):
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        for _ in range(5):  # Ticks, and what was on its way.
            socket.recv(30)
    assert closed.value.rcvd.code == 4401


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("logout", {}),
        ("password_change", {"old_password": PASSWORD, "new_password1": NEW, "new_password2": NEW}),
    ],
)
def test_a_socket_does_not_outlive_its_session(device, sit, player, rival, path, form):
    match, browser = start_match(player, rival, game="ex", first=0), device(player)
    old_session, bo = browser.cookies[settings.SESSION_COOKIE_NAME], sit(match, rival)
    with browser.sit_down(match.id) as tab:
        tab.started()
        assert browser.post(f"/accounts/{path}/", form).status_code == 302
        assert_sent_back(tab.socket)
    browser.cookies[settings.SESSION_COOKIE_NAME] = old_session
    with browser.sit_down(match.id) as tab:
        assert tab.until().turn == "watching"
    bo.send("resign")
    assert bo.ended()


def test_a_guests_lobby_and_match_go_on_as_the_accounts(server, device, sit, player, rival):
    guest = Player.objects.create_guest()
    match, browser = start_match(guest, rival, game="ex", first=0), device(guest)
    bo = sit(match, rival)
    with lobby_socket(server, browser.cookies[settings.SESSION_COOKIE_NAME]) as lobby:
        lobby.recv(30)
        browser.post("/accounts/login/", {"username": "Ada", "password": PASSWORD})
        assert_sent_back(lobby)
    with browser.sit_down(match.id) as tab:
        tab.started()
        tab.act("play energy1")
        assert "<bdi>Ada</bdi>" in bo.until(lambda table: table.version == 1).html
    assert stored(match).seat_of(player) == 0


def test_a_deleted_players_name_leaves_the_table(device, sit, player, rival):
    match = start_match(player, rival, game="ex", first=0)
    ada, bo = sit(match, player), sit(match, rival)
    ada.started()
    ada.act("end")
    device(player).post("/accounts/delete/", {"password": PASSWORD})
    assert "Ada" not in bo.ended().html


def test_a_guest_who_signs_up_is_renamed_at_the_table(device, sit, rival):
    guest = Player.objects.create_guest()
    match = start_match(guest, rival, game="ex", first=0)
    bo, visitor = sit(match, rival), sit(match)
    assert str(guest) in bo.until().html
    visitor.until()
    device(guest).post("/accounts/signup/", {"username": "Cy", "password1": NEW, "password2": NEW})
    for viewer in (bo, visitor):
        assert str(guest) not in viewer.until(lambda table: "<bdi>Cy</bdi>" in table.html).html


def test_a_rematch_offer_goes_when_its_player_is_deleted(device, sit, player, rival):
    match = start_match(player, rival, game="ex", first=0)
    ada, bo = sit(match, player), sit(match, rival)
    ada.send("resign")
    ada.send("rematch")
    bo.until(lambda table: "wants a rematch" in table.html)
    device(player).post("/accounts/delete/", {"password": PASSWORD})
    assert "wants a rematch" not in bo.until(lambda table: "Ada" not in table.html).html
    assert not match.seats.filter(rematch_offered=True).exists()


def test_erasing_a_guest_in_the_middle_of_a_bot_match_leaves_nothing(device, sit):
    guest = Player.objects.create_guest()
    tab = sit(start_practice(guest, "easy", game="ex", first=0), guest)
    tab.started()
    device(guest).post("/accounts/delete/")
    assert_sent_back(tab.socket)
    wait_until(lambda: not Connection.objects.exists())
    assert not Match.objects.exists()
