"""The host can remove anyone at any time, and undo it at any time."""

import pytest
from django.utils import timezone

from accounts.models import Player
from games.races import standings, writer
from games.races.joining import door
from games.races.models import Status
from tests.races.racing import (
    client_of,
    command,
    download,
    hosted,
    page_of,
    placings,
    play,
    raced,
    racer,
    run_of,
    run_out,
    set_scores,
    started,
)

pytestmark = pytest.mark.django_db


@pytest.mark.slow
@pytest.mark.parametrize("has_left", [False, True])
def test_a_removed_name_is_gone_from_every_race_until_it_is_let_back(has_left):
    series = hosted("Rude", "Kim")
    first, second = raced(series, Rude=100, Kim=8), raced(series, Rude=4, Kim=8)
    rude, kim = racer(series, "Rude"), client_of(racer(series, "Kim").player)
    host, replay = client_of(series.host), f"/replays/runs/{run_of(series, 'Rude').pk}/"
    if has_left:
        writer.leave(series.pk, rude.player)

    def everything():
        pages = [kim.get(address).text for address in (first.slot.url, series.get_absolute_url())]
        return [*pages, download(series).decode()]

    before = placings(first), standings.totals(second), download(series)
    for address in (first.slot.url, series.get_absolute_url()):
        assert 'aria-label="Remove Rude"' in host.get(address).text
    command(host, series, remove=rude.pk)
    assert not any("Rude" in text for text in everything())
    assert kim.get(replay).status_code == 403
    assert placings(first) == [(1, "Kim", 8)]
    assert [total[2:] for total in standings.totals(second)] == [("Kim", 16, 2)]

    command(host, series, let_in=rude.pk)
    assert all("Rude" in text for text in everything())
    assert (placings(first), standings.totals(second), download(series)) == before
    assert racer(series, "Rude").status == (Status.LEFT if has_left else Status.IN)


def test_a_racer_who_was_out_when_the_race_ended_gets_their_score_back(monkeypatch):
    series = set_scores(started(hosted("Sam", "Kim")), Sam=100, Kim=8)
    sam = racer(series, "Sam")
    writer.remove(series.pk, sam.pk)
    first = run_out(series)
    raced(series)
    assert first.entries.with_places().get(racer=sam).place is None

    monkeypatch.setattr(door, "MOST_RACERS", 1)  # The score comes back even if the race is full.
    writer.let_back_in(series.pk, sam.pk)
    assert placings(first) == [(1, "Sam", 100), (2, "Kim", 8)]
    assert first.entries.with_places().get(racer=sam).place == 1
    assert racer(series, "Sam").status == Status.LEFT


def test_removing_the_last_racer_with_a_move_left_leaves_time_to_undo_it(time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    series = started(hosted("Sam", "Kim"))
    play(series, "Kim")
    writer.remove(series.pk, racer(series, "Sam").pk)
    assert not writer.due().exists()
    time_machine.shift(writer.TIME_TO_UNDO)
    assert writer.due().exists()


def test_a_racer_who_comes_back_is_told_apart_from_a_new_namesake():
    series = hosted("Sam")
    first = racer(series, "Sam")
    writer.remove(series.pk, first.pk)
    writer.join(series.pk, Player.objects.create_guest(), "Sam")
    writer.let_back_in(series.pk, first.pk)
    assert racer(series, "Sam (2)") == first

    writer.remove(series.pk, first.pk)
    writer.join(series.pk, Player.objects.create_guest(), "Sam")
    writer.let_back_in(series.pk, first.pk)
    assert racer(series, "Sam (3)") == first


def test_earlier_results_say_who_was_removed_and_offer_to_undo_it():
    series = hosted("Sam", "Kim")
    first, sam = raced(series, Sam=8), racer(series, "Sam")
    writer.race_again(series.pk)
    values = {"remove": sam.pk, "results": first.pk}
    reply = client_of(series.host).post(f"{series.get_absolute_url()}host/", values, follow=True)
    assert "<bdi>Sam</bdi> was removed." in reply.text
    assert f'name="let_in" value="{sam.pk}">Undo' in reply.text
    kim = racer(series, "Kim").player
    assert "<bdi>Sam" not in client_of(kim).get(reply.redirect_chain[-1][0]).text
    assert 'name="remove"' not in page_of(series, kim)
