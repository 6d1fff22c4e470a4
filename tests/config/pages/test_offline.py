"""What the service worker is given to cache, and the progress that goes with it."""

import posixpath
import re
from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from config.overrides.static_storage import join_script
from config.pages import offline
from games.rules import runs
from games.solo.models import Round
from games.solo.modes import Mode, Slot
from tests.solo.offline.uploading import MIDDLE, cached_pages, fetch_board, play_online
from tests.solo.playing import Screen, finished_run, run_at

pytestmark = pytest.mark.django_db


@pytest.fixture
def two_rounds():
    Round.objects.filter(number__gt=2).delete()


@pytest.fixture
def client(client, player):
    client.force_login(player, backend="django.contrib.auth.backends.ModelBackend")
    return client


def editions(client, **headers):
    return client.get("/offline/progress/", headers=headers).json()["editions"]


def test_the_cache_has_every_solo_page_and_every_file_that_they_load(client, two_rounds):
    pages = cached_pages(client)
    assert pages.keys() >= {"", "/", "/classic/", "/easy/", "/3x3/", "/6x6/", "/daily/"}
    assert pages.keys() >= {"/rounds/", "/rounds/2/", "/tutorial/", "/tutorial/5/", "/how-to-play/"}
    named = r'(?:src|"stylesheet" href|data-offline-script)="/static/([^"]+)"'
    needed = {name for html in pages.values() for name in re.findall(named, html)}
    scripts = [name for name in needed if name.startswith("js/")]
    for script in scripts:
        for url in re.findall(r'(?:from |import\()"(\.[^"]+)"', code_of(script)):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(script), url))
            if imported not in needed and imported.startswith("js/"):
                scripts.append(imported)
            needed.add(imported)
    assert needed == set(offline.CACHED_FILES)


def code_of(script):
    return re.sub(r"/\*\*.*?\*/", "", join_script(script), flags=re.DOTALL)


def test_the_pages_are_the_same_for_every_player(client, player, two_rounds):
    finished_run(player, Slot(Mode.ROUND, 1), Round.objects.get(number=1).solution)
    client.cookies["tiledeck_theme"] = "dark"
    with time_machine.travel(timezone.now(), tick=False):
        offline._packs.clear()
        pages = cached_pages(client)
        offline._packs.clear()
        assert pages == cached_pages(Client())
    assert all('data-theme="auto"' in html and "data-cached" in html for html in pages.values())


def test_a_pack_changes_with_the_language_the_rounds_and_the_day(client, two_rounds):
    first = editions(client)
    assert client.get("/offline/pages/lasting/")["Tiledeck-Edition"] == first["lasting"]
    assert editions(client, accept_language="de")["lasting"] != first["lasting"]
    assert 'lang="de"' in cached_pages(client, accept_language="de")["/rounds/1/"]
    with time_machine.travel(timezone.now() + timedelta(days=1)):
        tomorrow = editions(client)
    assert (tomorrow["lasting"], tomorrow["today"] != first["today"]) == (first["lasting"], True)
    Round.objects.filter(number=2).update(name="Renamed")
    assert editions(client)["lasting"] != first["lasting"]
    assert "Renamed" in cached_pages(client)["/rounds/2/"]


def test_a_site_without_guests_gives_visitors_no_game(client, settings, two_rounds):
    settings.TILEDECK_GUESTS = False
    assert "/classic/" in cached_pages(client)
    assert cached_pages(Client()).keys() == {"", "/how-to-play/"}
    assert fetch_board(Client(), Slot(Mode.CLASSIC)).status_code == 302


@pytest.mark.parametrize(
    "query",
    [
        "",
        "mode=nothing&number=0",
        "mode=race&number=1",
        "mode=round_trial&number=1",
        "mode=round&number=99",
        "mode=daily&number=0",
        "mode=classic&number=0&day=2026-01-01",
    ],
)
def test_only_a_slot_that_plays_offline_has_a_board(client, query):
    assert client.get(f"/offline/board/?{query}").status_code == 404


def test_progress_has_what_was_earned_and_the_runs_to_go_on_with(client, player, two_rounds):
    finished_run(player, Slot(Mode.ROUND, 1), Round.objects.get(number=1).solution)
    best = finished_run(player).score
    run = play_online(run_at(player, MIDDLE, Mode.EASY, seed="middle"), "ldru" * 10)
    Screen(client, "/daily/").finish()
    progress = client.get("/offline/progress/").json()
    assert (progress["player"], progress["isAccount"]) == (str(player.pk), True)
    assert (progress["stars"], progress["openRounds"]) == ({"/rounds/1/": 3}, 2)
    assert (progress["best"]["/classic/"], progress["best"]["/easy/"]) == (best, 0)
    assert progress["daily"]["before"]["streak"] == progress["daily"]["after"]["streak"] == 1

    easy, attempt = sorted(progress["runs"], key=lambda each: each["slot"], reverse=True)
    assert attempt["slot"] == progress["daily"]["slot"]
    start = list(runs.replay(run.moves[:-32], run.terms, run.seed))[-1].after
    assert (easy["start"]["cells"], easy["moves"]) == (list(start.cells), run.moves[-32:])
    assert (easy["now"]["cells"], len(easy["tiles"].split())) == (run.cells, 32 + 8)


def test_progress_says_whether_the_browsers_former_player_has_gone(client, rival):
    def is_gone(former):
        return client.get("/offline/progress/", {"former": former}).json()["isFormerGone"]

    assert is_gone(rival.pk + 1)
    assert not any(map(is_gone, [rival.pk, "", "²", "9" * 30]))


def test_browsers_check_the_service_worker_at_every_visit(client):
    reply = client.get("/service-worker.js")
    assert reply["Cache-Control"] == "no-cache"
    assert reply["Tiledeck-Release"] in reply.text
