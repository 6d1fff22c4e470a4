"""Registering a mode, and what a mode calls itself."""

import pytest
from django.core.management import call_command
from django.urls import include, path

from games.solo import modes
from games.solo.builtin_modes import Endless
from games.solo.views import pages
from tests.solo.playing import Screen

urlpatterns = [
    path("tiny/", pages.game, {"mode": "tiny"}, name="tiny"),
    path("", include("config.urls")),
]


@pytest.mark.urls(__name__)
def test_another_app_can_add_a_mode_without_a_migration(client, db, monkeypatch):
    monkeypatch.setattr(modes, "_REGISTERED", dict(modes._REGISTERED))

    class Tiny(Endless, key="tiny"):
        title = "Tiny"
        route = "tiny"
        side = 3
        is_ranked = False

    screen = Screen(client, "/tiny/")
    assert screen.move().status_code == 200
    run = Screen(client, "/tiny/").run
    assert (run.mode, str(run), len(run.cells), run.moves_made) == ("tiny", "Tiny", 9, 1)
    assert "Tiny best" in client.get("/profile/").text
    call_command("makemigrations", "solo", "--check", "--dry-run")


def test_a_daily_and_its_practice_have_headings_of_their_own(client, db):
    assert "<h1>Daily Board <small>" in client.get("/daily/").text
    assert "<h1>Daily practice <small>" in client.get("/daily/2020-01-06/practice/").text
