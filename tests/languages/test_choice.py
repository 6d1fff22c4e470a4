"""Which language a reply is in."""

import random
import re

import pytest
from django.conf import settings
from django.db import OperationalError, connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from django.utils.translation import get_language

from accounts.models import Player
from tests.accounts.helpers import log_in, who

PASSWORD = "a long pass phrase"


def language_of(response):
    [language] = re.findall(r'<html lang="([^"]*)"', response.text)
    return language


def browser(language="en"):
    return Client(headers={"Accept-Language": language})


def log_in_as(player, client):
    client.force_login(player, backend="django.contrib.auth.backends.ModelBackend")
    return client


def choose(client, language, **headers):
    return client.post("/language/", {"language": language}, headers=headers)


def pressed(response):
    return re.findall(r'name="language" value="([^"]*)"[^>]* aria-pressed="true"', response.text)


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("es-MX", "es"),
        ("es-419,en;q=0.9", "es"),
        ("de-CH", "de"),
        ("DE", "de"),
        *((tag, "zh-hans") for tag in ("zh", "zh-CN", "zh-SG", "zh-Hans-CN", "zh-TW", "zh-Hant")),
        ("en-GB,de;q=0.9", "en"),
        ("en;q=0.2, es;q=0.8, de;q=0.5", "es"),
        ("tlh,de;q=0.1", "de"),
        ("de;q=0", "en"),
        ("tlh", "en"),
        ("*", "en"),
        ("../de;;q=x", "en"),
        pytest.param("x" * 5000, "en", id="long"),
    ],
)
def test_the_language_follows_the_browser(header, language):
    response = browser(header).get("/nowhere/")
    assert language_of(response) == response["Content-Language"] == language
    assert "Accept-Language" in response["Vary"]
    assert pressed(response) == ["auto"]
    assert get_language() == "en"


def test_a_visitor_chooses_returns_to_the_page_and_stays_a_visitor(db):
    client = browser("es")
    response = choose(client, "de", Referer="http://testserver/rounds/?x=1")
    assert response.url == "http://testserver/rounds/?x=1"
    page = client.get("/rounds/")
    assert (language_of(page), pressed(page)) == ("de", ["de"])
    assert choose(client, "auto", Referer="https://elsewhere.example/").url == "/"
    assert language_of(client.get("/")) == "es"
    assert not Player.objects.exists()


def test_the_menu_names_each_language_in_its_own_words(db):
    names = re.findall(r'value="([\w-]+)" lang="\1"[^>]*>([^<]+)', browser("de").get("/").text)
    own = {"en": "English", "de": "Deutsch", "es": "Español", "zh-hans": "简体中文"}
    assert own.items() <= dict(names).items()


def test_an_account_keeps_its_choice_on_every_device_and_after_logging_out(player):
    laptop, phone = log_in_as(player, browser()), log_in_as(player, browser("es"))
    choose(laptop, "de")
    assert language_of(phone.get("/")) == language_of(phone.get("/nowhere/")) == "de"
    laptop.post("/accounts/logout/")
    assert language_of(laptop.get("/")) == "de"
    choose(phone, "auto")
    assert language_of(phone.get("/")) == "es"


def test_signing_up_keeps_the_choice(db):
    client = browser()
    choose(client, "zh-hans")
    form = {"username": "Cy", "password1": PASSWORD, "password2": PASSWORD}
    assert client.post("/accounts/signup/", form).status_code == 302
    assert language_of(log_in_as(Player.objects.get(), browser()).get("/")) == "zh-hans"


@pytest.mark.parametrize("before", ["", "es"])
def test_logging_in_brings_a_later_choice_to_the_account(player, before):
    Player.objects.update(language=before)
    client = browser()
    choose(client, "de")
    log_in(client, "Ada")
    assert language_of(client.get("/")) == Player.objects.get().language == "de"


@pytest.mark.slow
def test_the_latest_choice_stands_whatever_happens_on_two_devices(player, time_machine):
    chance, latest = random.Random(1), None
    devices = [browser(), browser()]
    time_machine.move_to(timezone.now())
    for _ in range(50):
        time_machine.shift(1)
        device = chance.choice(devices)
        if chance.random() < 0.5:
            device.latest = (timezone.now(), chance.choice(["auto", "de", "es", "zh-hans"]))
            choose(device, device.latest[1])
        elif who(device):
            device.post("/accounts/logout/")
            device.latest = latest
        else:
            log_in(device, "Ada")
        shown = getattr(device, "latest", None)
        if who(device):
            device.latest = shown = latest = max(filter(None, [latest, shown]), default=None)
        assert pressed(device.get("/nowhere/")) == [shown[1] if shown else "auto"]


@pytest.mark.parametrize(("stored", "shown"), [("", "de"), ("es", "es")])
def test_one_accounts_choice_is_not_saved_to_the_next_on_that_computer(
    player, rival, stored, shown
):
    Player.objects.filter(pk=rival.pk).update(language=stored)
    client = browser()
    choose(client, "de")
    log_in(client, "Ada")
    client.post("/accounts/logout/")
    log_in(client, "Bo")
    assert language_of(client.get("/")) == shown
    assert Player.objects.get(pk=rival.pk).language == stored


@pytest.mark.parametrize(("before", "after"), [("", "de"), ("es", "es")])
def test_a_choice_with_no_time_goes_only_to_an_account_without_one(player, before, after):
    Player.objects.update(language=before)
    client = browser()
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = "de"
    log_in(client, "Ada")
    assert language_of(client.get("/")) == Player.objects.get().language == after


@pytest.mark.parametrize("junk", ["", "x", "nan", "inf", "-1e99", "1e12"])
def test_a_time_that_makes_no_sense_is_ignored(player, junk):
    Player.objects.update(language="es")
    client = browser()
    client.cookies.load({"tiledeck_language": "de", "tiledeck_language_chosen_at": junk})
    log_in(client, "Ada")
    assert language_of(client.get("/")) == "es"


def test_a_choice_costs_no_query(player):
    client, counts = log_in_as(player, browser()), []
    for language in ("auto", "de"):
        choose(client, language)
        client.get("/classic/")
        with CaptureQueriesContext(connection) as queries:
            client.get("/classic/")
        counts.append(len(queries))
        assert sum('FROM "accounts_player"' in query["sql"] for query in queries) == 1
    assert counts[0] == counts[1]


def test_a_language_that_the_site_has_dropped_gives_way_to_the_browsers(player):
    Player.objects.update(language="tlh")
    visitor = browser("es")
    visitor.cookies[settings.LANGUAGE_COOKIE_NAME] = "tlh"
    for client in (visitor, log_in_as(player, browser("es"))):
        assert language_of(client.get("/")) == "es"


@pytest.mark.parametrize(
    ("language", "origin", "status"),
    [("tlh", "http://testserver", 400), ("de", "http://testserver:81", 403), ("de", "//[", 403)],
)
def test_a_bad_choice_changes_nothing(player, language, origin, status):
    Player.objects.update(language="es")
    assert choose(log_in_as(player, browser()), language, Origin=origin).status_code == status
    assert Player.objects.get().language == "es"


def test_without_a_database_the_error_is_in_the_browsers_language(player):
    def fail(*query):
        raise OperationalError("gone")

    client = log_in_as(player, browser("de"))
    with connection.execute_wrapper(fail):
        response = client.get("/")
    assert (response.status_code, language_of(response)) == (503, "de")


def test_what_caches_may_share_depends_on_no_cookie(player):
    client = browser("es")
    choose(client, "de")
    response = log_in_as(player, client).get("/manifest.webmanifest")
    assert response.json()["lang"] == "es"
    assert "public" in response["Cache-Control"]
    assert set(response["Vary"].split(", ")) - {"Accept-Encoding"} == {"Accept-Language"}


def test_the_admin_stays_in_english(db):
    admin = Player.objects.create_superuser("Root", language="de")
    assert language_of(log_in_as(admin, browser("es")).get("/admin/")) == "en"
