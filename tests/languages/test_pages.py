"""The tours of every page again, in the made-up language or in the one given by `--language`."""

import re
from functools import partial
from urllib.parse import urlsplit

import pytest
from django.utils.translation import to_locale
from playwright.sync_api import Locator, LocatorAssertions, Page

from accounts.models import Player
from games.races.models import Racer
from games.solo.models import Draft, PlayerRound
from tests.every_page.checks import REFLOW, Screen
from tests.every_page.tours import TOURS
from tests.every_page.visitor import Visitor
from tests.languages.support import made_up
from tests.languages.support.catalogues import PLACEHOLDER, TAG, forms_of, path_of, read
from tests.languages.support.reading import differences, fetch_alike, plain_words
from tests.languages.support.typed import names_and_codes
from tests.support.servers import wait_until

# The second is the narrowest screen that shows the top bar's tabs.
SCREENS = [Screen(360, 640, REFLOW), Screen(1224, 700, REFLOW)]
TYPED_BY_TOURS = ["A name of forty letters, the most it can"]


@pytest.fixture
def language(request):
    return request.config.getoption("language") or made_up.CODE


@pytest.fixture
def _english_names_find_controls(language, monkeypatch):
    """A tour asks for a button by its English name. This gives Playwright the translation."""
    entries = [] if language == made_up.CODE else read(path_of(to_locale(language)))

    def translated(name):
        if not isinstance(name, str):
            return name
        found = [entry for entry in entries if entry.msgid == name]
        found = found or [entry for entry in entries if name in entry.msgid]
        forms = [form for entry in found for form in forms_of(entry) if form]
        texts = [TAG.sub("", text) for text in (name, made_up.made_up(name), *forms)]
        patterns = (".*".join(map(re.escape, PLACEHOLDER.split(text))) for text in texts)
        return re.compile("|".join(patterns).replace("/", r"\/"), re.IGNORECASE)

    def by_role(find):
        return lambda self, role, name=None, **rest: find(self, role, name=translated(name), **rest)

    def by_text(find):
        return lambda self, text, **rest: find(self, translated(text), **rest)

    monkeypatch.setattr(
        LocatorAssertions, "to_contain_text", by_text(LocatorAssertions.to_contain_text)
    )
    for finder in (Page, Locator):
        monkeypatch.setattr(finder, "get_by_role", by_role(finder.get_by_role))
        monkeypatch.setattr(finder, "get_by_label", by_text(finder.get_by_label))
        monkeypatch.setattr(finder, "get_by_text", by_text(finder.get_by_text))


class ForeignVisitor(Visitor):
    def __init__(self, visit, language):
        super().__init__(partial(visit, locale=language), SCREENS)
        self._language = language

    def faults_on_page(self, title):
        assert self.page.locator("html").get_attribute("lang") == self._language
        faults = super().faults_on_page(title)
        if self._language == made_up.CODE:
            unmarked = plain_words(self.page.content(), typed_texts())
            faults += [f"{title}: unmarked text {text!r}" for text in unmarked]
        return faults

    def check(self, title):
        super().check(title)
        other = "de" if self._language == made_up.CODE else self._language
        address = urlsplit(self.page.url)._replace(scheme="", netloc="").geturl()
        cookies = {cookie["name"]: cookie["value"] for cookie in self.page.context.cookies()}
        changed = differences(*wait_until(lambda: texts_at_rest(address, cookies, other)))
        self.faults += [f"{title}: differs in {other}: {value[:200]}" for value in changed]


def texts_at_rest(address, cookies, language):
    """A page in English and in a language. None if the server has changed its game meanwhile."""
    replies = fetch_alike(address, cookies, "en", language, "en")
    english, other, english_again = (reply.text for reply in replies)
    return None if differences(english, english_again) else (english, other)


def typed_texts():
    names = Player.objects.values_list("username", flat=True)
    racers = Racer.objects.values_list("name", flat=True)
    made = [*Draft.objects.all(), *PlayerRound.objects.all()]
    ideas = [each.idea for each in made if each.idea]
    return [*TYPED_BY_TOURS, *ideas, *names, *racers, *names_and_codes()]


@pytest.mark.sweep
@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.usefixtures("_english_names_find_controls")
def test_pages_are_translated_fit_and_tell_programs_the_same(visit, language, tour):
    ForeignVisitor(visit, language).take(tour)
