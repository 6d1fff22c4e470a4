"""Stored reviews and the export, for a player with another language."""

import pytest
from django.utils import timezone

from accounts.models import Player
from games.records.models import Review
from tests.languages.support import made_up
from tests.records.replayed import finished_match, long_run, url
from tests.rules.boards import board

SENTENCE = "Your largest tile, the 512, left its corner."


@pytest.fixture
def guest(db):
    """With a match, and a review as release 1.0.0 stored it: one reason in English, one missing."""
    player = Player.objects.create_guest()
    finished_match(player, Player.objects.create_guest(), actions=4)
    moments = [
        {"moves_made": 0, "cells": board(cells), "played": played, "better": better, "loss": 1.0}
        | {"reason": reason}
        for cells, played, better, reason in [
            (". . . . / . . . . / 2 . . . / 512 64 64 4", "up", "left", SENTENCE),
            (". 2 . 4 / . 128 4 32 / 8 16 2 4 / 4 32 8 2", "up", "left", ""),
        ]
    ]
    findings = {"format": 1, "moments": moments}
    Review.objects.create(run=long_run(player, 1), status="done", findings=findings)
    return player


@pytest.fixture
def fetch(guest, client, with_made_up_language):
    client.force_login(guest)
    return lambda path, language: client.get(path, headers={"Accept-Language": language}).text


def test_a_review_stored_in_english_is_shown_in_the_viewers_language(guest, fetch):
    path = url("run_review", guest.runs.get().pk)
    english, foreign = fetch(path, "en"), fetch(path, made_up.CODE)
    assert SENTENCE in english
    assert "This move left your 128 away from every wall." in english
    assert SENTENCE not in foreign
    assert (
        made_up.made_up("Your largest tile, the %(tile)s, left its corner.") % {"tile": 512}
        in foreign
    )


def test_the_export_is_the_same_in_every_language(fetch, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    english = fetch(url("export"), "en")
    assert SENTENCE in english
    assert fetch(url("export"), made_up.CODE) == english
