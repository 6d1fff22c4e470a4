from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import OperationalError, connection
from django.test import Client, RequestFactory

from accounts.forms import LogInForm
from accounts.guests import GuestsAreOff, merge_guest, open_account, player_for
from accounts.models import Player
from accounts.signals import guest_merged, guest_merging
from tests.accounts.helpers import PASSWORD, become_guest, log_in, receiving, sign_up, visitor, who

pytestmark = pytest.mark.django_db


@pytest.fixture
def merges():
    heard = []

    def hear(guest, player, **kwargs):
        heard.append((guest.pk, player.pk))

    with receiving(guest_merging, hear):
        yield heard


def test_signing_up_keeps_the_row_under_a_new_session(client, merges):
    guest = become_guest(client)
    old_key = client.session.session_key
    sign_up(client, "Grace", email="grace@example.org")
    assert merges == []
    account = Player.objects.get()
    assert who(client) == account == guest
    assert (str(account), account.email) == ("Grace", "grace@example.org")
    assert client.session.session_key != old_key
    assert not client.session.exists(old_key)


def test_a_late_second_sign_up_cannot_overwrite_the_first(client):
    late = RequestFactory().post("/")
    late.user = become_guest(client)
    sign_up(client, "Grace")
    open_account(late, Player(username="Other"))
    assert who(client).username == "Grace"


@pytest.mark.parametrize("page", ["/accounts/login/", "/admin/login/"])
def test_logging_in_merges_the_guest(client, player, merges, page):
    Player.objects.update(is_staff=True)
    guest = become_guest(client)
    assert log_in(client, "Ada", at=page).status_code == 302
    assert merges == [(guest.pk, player.pk)]
    assert who(client) == Player.objects.get() == player


@pytest.mark.parametrize(
    ("page", "password"), [("/accounts/login/", "wrong"), ("/admin/login/", "a long pass phrase")]
)
def test_a_refused_log_in_merges_nothing(client, player, merges, page, password):
    guest = become_guest(client)
    assert log_in(client, "Ada", password, at=page).context["form"].errors
    assert (merges, who(client)) == ([], guest)


@pytest.mark.parametrize("page", ["/accounts/login/", "/admin/login/"])
def test_a_notice_says_what_was_merged(client, player, page):
    Player.objects.update(is_staff=True)
    become_guest(client)
    with receiving(guest_merging, lambda **_: ["One <b> moved.", "Another was set aside."]):
        shown = client.get(log_in(client, "Ada", at=page).url).text
    assert "What you played as a guest is in your account now." in shown
    assert "One &lt;b&gt; moved. Another was set aside." in shown
    assert "as a guest" not in client.get(log_in(client, "Ada", at=page).url).text


def test_the_end_of_a_merge_is_announced_after_every_app_has_moved_its_rows(client, player, merges):
    guest = become_guest(client)
    with receiving(guest_merged, lambda player, **_: merges.append(player)):
        log_in(client, "Ada")
    assert merges == [(guest.pk, player.pk), player]


def test_checking_a_form_merges_nothing(player, merges):
    request = visitor()
    request.user = Player.objects.create_guest()
    assert LogInForm(request, {"username": "Ada", "password": PASSWORD}).is_valid()
    assert merges == []


def test_switching_accounts_merges_nothing(client, player, rival, merges):
    client.force_login(rival)
    log_in(client, "Ada")
    assert (merges, who(client), Player.objects.count()) == ([], player, 2)


def test_a_failed_merge_leaves_the_guest_as_they_were(client, player):
    guest = become_guest(client)

    def fail(guest, **kwargs):
        Player.objects.update(email="half@example.org")
        raise OperationalError("The disk is full.")

    with receiving(guest_merging, fail):
        assert log_in(client, "Ada").status_code == 503
    assert (who(client), who(client).email) == (guest, "")


def test_log_ins_sent_together_merge_once(transactional_db, player, merges):
    guest, start = Player.objects.create_guest(), Barrier(4)

    def click(_):
        request = RequestFactory().post("/")
        request.user = Player.objects.get(pk=guest.pk)
        start.wait(30)
        try:
            merge_guest(request, player)
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(click, range(4)))
    assert merges == [(guest.pk, player.pk)]


@pytest.mark.parametrize("page", ["/accounts/signup/", "/accounts/login/"])
def test_a_guest_is_shown_the_forms_and_told_that_their_games_are_kept(client, page):
    assert "as a guest" not in client.get(page).text
    become_guest(client)
    assert "played as a guest" in client.get(page).text


def test_the_admin_does_not_take_a_guest_for_a_wrong_account(client):
    become_guest(client)
    assert "not authorized" not in client.get("/admin/login/").text


@pytest.mark.parametrize("page", ["/accounts/logout/", "/admin/logout/"])
def test_a_guest_cannot_log_out(client, page):
    guest = become_guest(client)
    assert "Log out" not in client.get("/accounts/settings/").text
    client.post(page)
    assert who(client) == guest


@pytest.mark.parametrize("page", ["/accounts/password_change/", "/accounts/email/"])
def test_a_guest_has_no_password_pages(client, page):
    become_guest(client)
    assert client.get(page).url == client.post(page).url == f"/accounts/login/?next={page}"


def test_without_guests_an_earlier_guest_can_still_sign_up(client, settings):
    guest = become_guest(client)
    settings.TILEDECK_GUESTS = False
    with pytest.raises(GuestsAreOff):
        player_for(visitor())
    assert "You need an account" in Client().get("/accounts/login/").text
    sign_up(client, "Grace")
    assert who(client) == Player.objects.get(is_guest=False) == guest
