"""The pages where real translations are tightest, on a phone of 360 px.

The made-up language has no long words, and the tours don't follow a table from turn to turn.
"""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from games.matches.models import Match
from games.matches.play import changes, writer
from games.matches.play.pairing import start_practice
from games.matches.state import State
from games.rules.results import Reason
from tests.every_page.checks import REFLOW, WORDS, Screen, find_faults
from tests.every_page.tours import clear_rounds, long_named
from tests.matches import tables
from tests.matches.browser.pages import expect_version, under_way
from tests.matches.lobbies import account, resign
from tests.records.careers import attempted, duel, scored
from tests.support.browsers import PHONE

LANGUAGES = ["de", "es", "zh-hans"]
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}
SCREENS = [Screen(360, 640, REFLOW + WORDS)]

# A slide to either side makes eight tiles, the most that the line of the last slide must list.
ALL_PAIRS = (1024, 1024, 512, 512, 256, 256, 128, 128, 64, 64, 32, 32, 16, 16, 8, 8)
HAND = ("multiply", "move1", "energy1", "tile2", "points40")


def drawn_match(player, rival):
    def draw(state: State, now):
        position = state.rules.finish(state.position, Reason.TOO_LONG, None)
        return state._replace(position=position, result=position.result)

    writer.change(under_way(player, rival).id, draw)


@pytest.mark.sweep
def test_a_full_profile_fits(visit):
    player, rival = long_named(), long_named("M")
    clear_rounds(player, 6)
    attempted(player, 20)
    scored(player, 123_456, largest_tile=16384)
    duel(player, rival)
    duel(rival, player)
    drawn_match(player, rival)
    resign(start_practice(player, "medium", game="versus"), 0)
    start_practice(player, "hard", game="ex")
    faults = []
    for language in LANGUAGES:
        page = visit(reverse("records:profile"), player, locale=language, **SMALL_PHONE)
        expect(page.locator("html")).to_have_attribute("lang", language)
        expect(page.locator(".outcome")).to_have_count(5)
        wide = Screen(760, 640, REFLOW + WORDS)
        faults += find_faults(page, f"profile {language}", screens=[*SCREENS, wide])
    assert not faults, "\n".join(faults)


def turns_in(match):
    """Plays a turn for each seat, and gives the version after each action."""
    for seat in (0, 1):
        if match.game == "versus":
            tables.arrange_versus(match, board=ALL_PAIRS)
            actions = ["slide right"]
        else:
            tables.arrange(match, seat, board=(64, 32) + (0,) * 7, hand=HAND, energy=9)
            actions = ["play multiply 1", "end"]
        for action in actions:
            yield tables.play(match, action).version


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("game", "is_practice"),
    [
        ("versus", True),
        pytest.param("versus", False, marks=pytest.mark.sweep),
        pytest.param("ex", True, marks=pytest.mark.sweep),
        pytest.param("ex", False, marks=pytest.mark.sweep),
    ],
)
def test_nothing_at_a_table_moves_between_turns(visit, game, is_practice):
    player = long_named()
    rival = account("Mittlerer Bot") if is_practice else long_named("M")
    match = under_way(player, rival, game)
    if is_practice:
        # This shows the buttons of practice without a real bot, which wouldn't wait for the test.
        Match.objects.filter(pk=match.pk).update(open_scores=True, hints=True)
        tables.do(match, changes.arrive, 1)
    else:
        Match.objects.filter(pk=match.pk).update(watchable=True)
    pages = {
        language: visit(match.get_absolute_url(), player, locale=language, **SMALL_PHONE)
        for language in LANGUAGES
    }
    for page in pages.values():
        expect(page.locator("#table.online")).to_be_visible()
    places, faults = {language: places_on(page) for language, page in pages.items()}, []
    for version in turns_in(match):
        for language, page in pages.items():
            expect_version(page, version)
            title = f"{game} {is_practice} {language} {version}"
            faults += find_faults(page, title, screens=SCREENS)
            if places_on(page) != places[language]:
                faults.append(f"{title}: {places[language]} moved to {places_on(page)}")
    assert not faults, "\n".join(faults)


def places_on(page):
    return [page.locator(part).bounding_box() for part in ("#board", "#pad")]
