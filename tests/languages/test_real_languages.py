"""Pages with data, and forms with errors, in each real language.

The made-up language shows what we haven't marked. These tests also find Django's own messages in
English, and text that was worded before the reader's language was known.
"""

import re
from functools import cache

import pytest
from django.db import transaction
from django.test import Client
from django.utils import dates, translation

from accounts.models import Player
from tests.accounts.helpers import PASSWORD, ask_for_reset, become_guest, copy_of, log_in
from tests.config.pages.test_odd_input import paths  # noqa: F401
from tests.languages.support.catalogues import LOCALES, PLACEHOLDER, TAG, forms_of, path_of, read
from tests.languages.support.reading import Reading
from tests.languages.support.typed import names_and_codes
from tests.races.racing import hosted, raced
from tests.records.careers import attempted, scored
from tests.solo.playing import Screen

pytestmark = pytest.mark.django_db

_WORD = re.compile(r"[a-zà-ÿ]{3,}")
_ADDRESS = re.compile(r"\S*(?:://|@|testserver)\S*")
NAMES = "Ada Grace Sam Kim Tiledeck Esc CSV"
WRONG_FORMS = [
    *(
        ("signup", {"username": name, "password1": password, "password2": password, "email": email})
        for name, password, email in [
            ("Ada", "short", "no address"),
            ("zoe@example.org", "password", "\0"),
            ("Grace Grace", "Grace Grace", "x" * 250 + "@example.org"),
            ("Guest 3", "grace@example.org", "grace@example.org"),
        ]
    ),
    ("signup", {"username": "1" * 200, "password1": PASSWORD, "password2": "another"}),
    ("login", {"username": "ada@example.org", "password": "wrong"}),
    ("password_reset", {"email": "no address"}),
    ("password_change", {"old_password": "wrong", "new_password1": "1", "new_password2": "1"}),
    ("email", {"email": "no address", "password": "wrong"}),
    ("delete", {"password": "wrong"}),
]


@pytest.fixture(params=map(translation.to_language, LOCALES))
def language(request, settings):
    settings.EMAIL_HOST = "127.0.0.1"
    return request.param


@cache
def vocabulary(language):
    """Every word of our catalogue, and the names of months and days, which are Django's."""
    catalogue = read(path_of(translation.to_locale(language)))
    texts = [PLACEHOLDER.sub(" ", TAG.sub(" ", form)) for e in catalogue for form in forms_of(e)]
    with translation.override(language):
        for names in (dates.MONTHS, dates.MONTHS_3, dates.WEEKDAYS, dates.WEEKDAYS_ABBR):
            texts += map(str, names.values())
    return set(_WORD.findall(" ".join([NAMES, *texts]).lower()))


def foreign_texts(html, language, typed=()):
    names = (rf"\b{re.escape(name)}\b" for name in sorted(typed, key=len, reverse=True))
    as_is = re.compile("|".join([_ADDRESS.pattern, *names]))
    known, texts = vocabulary(language), Reading(html).for_people
    return {text for text in texts if set(_WORD.findall(as_is.sub("", text).lower())) - known}


def tour(client, language, requests):
    """Fail with each text that isn't in the language, and a page that has it."""
    found, typed = {}, names_and_codes()
    for method, path, data in requests:
        with transaction.atomic():
            reply = getattr(copy_of(client), method)(
                path, data, follow=True, headers={"Accept-Language": language}
            )
            is_read = reply.get("Content-Type", "").startswith("text/html")
            if is_read and not reply.request["PATH_INFO"].startswith("/admin/"):
                texts = foreign_texts(reply.text, language, [*typed, *names_and_codes()])
                found |= dict.fromkeys(texts, path)
            transaction.set_rollback(True)
    assert not found, "\n".join(f"{path}: {text}" for text, path in found.items())


def test_a_typed_name_excuses_only_itself():
    html = "<p>Next week</p><p>week</p>"
    assert foreign_texts(html, "de", ["Next week"]) == {"week"}


def test_english_is_found(client):
    assert "Forgot your password?" in foreign_texts(client.get("/accounts/login/").text, "de")


@pytest.mark.sweep
def test_every_address_with_data_and_with_an_empty_post(client, player, language, paths):  # noqa: F811
    attempted(player, 30)
    scored(player, 12_345)
    series = hosted("Sam", "Kim", host=player)
    raced(series, Sam=12_345, Kim=100)
    client.force_login(player)
    pages = [*paths, series.get_absolute_url()]
    requests = [(method, path, {}) for path in pages for method in ("get", "post")]
    tour(client, language, requests)


def test_forms_with_errors(client, player, language):
    client.force_login(player)
    requests = [("post", f"/accounts/{page}/", form) for page, form in WRONG_FORMS]
    tour(client, language, requests)


def test_the_notices_of_a_log_in_are_in_the_accounts_language(client, player, language):
    Player.objects.update(language=language)
    become_guest(client)
    Screen(client, "/classic/").move()
    page = client.get(log_in(client, "Ada").url).text
    assert 'class="banner success"' in page
    assert foreign_texts(page, language) == set()


def test_a_reset_is_in_the_accounts_language_whoever_asks(client, player, language, mailoutbox):
    Player.objects.update(language=language, email="ada@example.org")
    ask_for_reset(Client(), "ada@example.org")
    [mail] = mailoutbox
    assert foreign_texts(f"<p>{mail.subject}<p>{mail.body}<p>", language) == set()
    form = client.get(re.search(r"http://testserver(/\S+)", mail.body)[1]).url
    new = {"new_password1": "a newer phrase", "new_password2": "a newer phrase"}
    assert foreign_texts(client.post(form, new, follow=True).text, language) == set()


def test_why_a_session_ended_is_said_in_its_language(client, player, language):
    client.force_login(player)
    client.post("/language/", {"language": language})
    player.set_password("a newer phrase")
    player.save(update_fields=["password"])
    page = client.get("/").text
    assert 'class="banner warning"' in page
    assert foreign_texts(page, language) == set()
