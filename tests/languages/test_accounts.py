"""Accounts and races in another language, where the tours of every page can't see them."""

import re

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import translation

from games.races.joining.forms import NameForm
from games.races.names import suggested_names
from tests.accounts.helpers import PASSWORD, become_guest, log_in, sign_up
from tests.languages.support.made_up import CODE, made_up
from tests.races.racing import client_of, hosted, raced


@pytest.fixture
def foreigner(db, with_made_up_language):
    return Client(headers={"Accept-Language": CODE})


def test_reset_mail_is_in_the_language_of_whoever_asked(foreigner, player, mailoutbox, settings):
    settings.EMAIL_HOST = "127.0.0.1"
    player.email = "ada@example.org"
    player.save()
    for client in (foreigner, Client()):
        client.post("/accounts/password_reset/", {"email": player.email})
    foreign, english = mailoutbox
    assert foreign.subject == made_up(english.subject)
    assert re.findall(r"[A-Za-z]+", re.sub(r"http\S+", "", foreign.body)) == ["Ada"]


@pytest.mark.slow
def test_refusals_and_notices_are_translated(foreigner, player, settings):
    settings.TILEDECK_LIMIT_FACTOR = 1
    assert made_up("That name is taken. Try another.") in sign_up(foreigner, "Ada").text
    assert made_up("Use at most 30 characters.") in sign_up(foreigner, "x" * 31).text
    locked = [log_in(foreigner, "Bo", "wrong") for _ in range(11)][-1]
    assert made_up("Too many failed log-ins. Try again in 15 minutes.") in locked.text

    log_in(foreigner, "Ada", PASSWORD)
    player.set_password("another long phrase")
    player.save()
    assert made_up("because your password was changed") in foreigner.get("/").text


def test_a_guests_name_is_translated_except_in_their_export(foreigner):
    guest = become_guest(foreigner)
    assert made_up(f"Guest {guest.pk}") in foreigner.get("/accounts/settings/").text
    assert f'"Guest {guest.pk}"'.encode() in foreigner.get(reverse("records:export")).getvalue()


@pytest.mark.parametrize("name", ["Guest 12", "Former player", "Hard bot"])
def test_nobody_takes_a_name_that_the_site_gives_in_another_language(foreigner, name):
    errors = sign_up(Client(), made_up(name)).context["form"].errors.as_data()
    assert [error.code for error in errors["username"]] == ["reserved"]


def test_a_races_csv_is_the_same_in_every_language(foreigner):
    series = hosted("Zoë", "Sam")
    raced(series, Sam=12_345)
    series.racers.get(name="Sam").player.delete()
    foreigner.force_login(series.host)
    path = f"{series.get_absolute_url()}results.csv"
    assert foreigner.get(path).text == client_of(series.host).get(path).text
    assert '"Former player",12345,' in foreigner.get(path).text


def test_every_language_suggests_enough_names_that_can_be_raced_under(settings):
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            names = suggested_names()
        assert len(set(names)) == len(names) >= 40, language
        assert [name for name in names if not NameForm({"name": name}).is_valid()] == []
