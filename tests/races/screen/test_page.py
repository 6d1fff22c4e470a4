"""A page is sent what has changed, and no more."""

import pytest

from accounts.models import Player
from games.races import writer
from games.races.screen import parts
from games.races.screen.snapshot import read_snapshot
from tests.races.racing import hosted, raced, racer

pytestmark = pytest.mark.django_db

NAMES = [f"Racer{number}" for number in range(12)]


def sent_for(change, series, player):
    def page():
        shown = read_snapshot(series.pk)
        return parts.page(shown, shown.viewer(player.pk))

    before = page()
    change()
    return page().changes_since(before)


@pytest.mark.parametrize("is_host", [False, True])
def test_the_waiting_room_is_sent_only_the_name_that_changes(is_host):
    series = hosted("Viewer", "Sam", *NAMES)
    viewer = series.host if is_host else racer(series, "Viewer").player
    sam, newcomer = racer(series, "Sam"), Player.objects.create_guest()
    changes = [
        (lambda: writer.join(series.pk, sam.player, "Samuel"), 1),
        (lambda: writer.join(series.pk, newcomer, "Kim"), 1),
        (lambda: writer.leave(series.pk, newcomer), 0),
        (lambda: writer.remove(series.pk, sam.pk), 0),
        (lambda: writer.let_back_in(series.pk, sam.pk), 1),
        (lambda: writer.set_door(series.pk, False), 0),
        (lambda: writer.set_terms(series.pk, side=5), 0),
    ]
    for change, lines in changes:
        sent = sent_for(change, series, viewer)
        assert sent
        assert sent.count("<li ") == lines
    assert sent_for(lambda: writer.set_terms(series.pk, side=5), series, viewer) == ""


def test_removing_the_winner_sends_the_new_places_without_their_lines():
    series = hosted(*NAMES)
    for _ in range(2):
        raced(series, Racer0=16, Racer1=8)
    winner, second = racer(series, "Racer0"), racer(series, "Racer1")
    sent = sent_for(lambda: writer.remove(series.pk, winner.pk), series, second.player)
    assert f'data-lines="results" data-order="{second.pk}:1 ' in sent
    assert "You win!" in sent
    assert sent.count("data-racer") == 1, "Only the line whose wins have changed is sent."
