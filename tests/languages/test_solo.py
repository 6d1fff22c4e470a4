"""Solo play in another language, where the tours of every page can't see it."""

import polib
import pytest
from django.test import Client
from django.utils import translation
from playwright.sync_api import expect

from games.html import drawing
from games.rules.runs import from_letters
from games.solo.models import Round
from tests.languages.support import made_up
from tests.languages.support.catalogues import path_of
from tests.solo.browser.pages import expect_version, hold_posts, press, release_posts
from tests.solo.playing import Screen, run_at

CODE = "de-xb"
MESSAGES = {
    "Row %(row)s, column %(column)s": "Spalte %(column)s: Zeile %(row)s",
    "First Spark": "Erster Funke",
    "Small Change": "Kleingeld",
    "Equal tiles merge. Two 2s make a 4, and two 4s make an 8.": "Gleiche Steine verschmelzen.",
    "Moves left": "Züge übrig",
    "Tile %(tile)s": "Stein %(tile)s",
}


@pytest.fixture
def foreigner(db, settings, tmp_path):
    catalogue = polib.POFile()
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    for english, other in MESSAGES.items():
        catalogue.append(polib.POEntry(msgid=english, msgstr=other))
    path = path_of(translation.to_locale(CODE), tmp_path).with_suffix(".mo")
    path.parent.mkdir(parents=True)
    catalogue.save_as_mofile(str(path))
    settings.LOCALE_PATHS = [tmp_path]
    settings.LANGUAGES = [("en", "English"), (CODE, "Deutsch")]
    with translation.override("en"):
        yield Client(headers={"Accept-Language": CODE})


@pytest.mark.usefixtures("foreigner")
def test_a_cells_label_ends_with_its_value_whatever_the_translation():
    with translation.override(CODE):
        assert 'aria-label="Spalte 2: Zeile 1: 16384"' in drawing.rows([0, 16384] + [0] * 7)


def test_stock_names_and_ideas_are_translated_and_typed_ones_are_not(foreigner):
    page = foreigner.get("/rounds/1/").text
    assert "Erster Funke" in page
    assert "Gleiche Steine verschmelzen." in page
    assert "Kleingeld" in foreigner.get("/rounds/").text

    # What the admin typed happens to be in the catalogue.
    Round.objects.filter(number=1).update(name="Small Change")
    page = foreigner.get("/rounds/1/").text
    assert "<bdi>Small Change</bdi>" in page
    assert "Gleiche Steine verschmelzen." in page
    Round.objects.filter(number=1).update(idea="First Spark")
    assert "Erster Funke" not in foreigner.get("/rounds/1/").text


def test_each_players_move_is_answered_in_their_own_language(foreigner, client):
    for player, words in [(client, "Moves left|Tile 8"), (foreigner, "Züge übrig|Stein 8")] * 2:
        reply = Screen(player, "/rounds/1/").move()
        assert all(word in reply.text for word in words.split("|"))


def test_the_score_is_grouped_for_people_and_plain_for_programs(foreigner, player):
    run_at(player, [2] + [0] * 15, score=12_345)
    foreigner.force_login(player)
    screen = Screen(foreigner, "/classic/")
    assert '<span id="score">12.345</span>' in screen.html
    assert screen["score"] == "12345"


def test_a_move_shown_ahead_reads_as_the_server_words_it(visit):
    page = visit("/rounds/1/", locale=made_up.CODE)
    read = """() => [...document.querySelectorAll("#board .cell, #spare, .reach .stars")]
        .map((part) => part.ariaLabel ?? part.textContent)"""
    held = hold_posts(page)
    press(page, "left")
    said = made_up.made_up("{direction}, made {tiles}.")
    expect(page.locator("#narrator")).to_contain_text(
        said.format(direction=made_up.made_up("Left"), tiles=4)
    )
    ahead = page.evaluate(read)
    release_posts(page, held)
    expect_version(page, 1)
    page.reload()
    assert page.evaluate(read) == ahead


def test_long_words_keep_the_counters_in_a_row_and_the_arrows_in_place(visit):
    page = visit("/rounds/1/", locale=made_up.CODE, viewport={"width": 360, "height": 740})
    assert len({stat.bounding_box()["y"] for stat in page.locator(".counters .stat").all()}) == 1
    arrows = page.locator(".pad").bounding_box()
    press(page, *from_letters(Round.objects.get(number=1).solution))
    expect(page.locator("#tools [data-share]")).to_be_visible()
    assert page.locator(".pad").bounding_box() == arrows
