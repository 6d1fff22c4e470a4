"""No request replays more than a short stretch of a long match, and none in a transaction."""

import re

import pytest
from django.db import connection
from django.test import Client, RequestFactory
from django.utils import timezone

from games.matches import checkpoints, history
from games.matches.models import Match
from games.matches.page import whole_log
from games.matches.play import changes, from_here
from games.matches.play.pairing import start_practice
from games.records.replays import views
from tests.matches import tables
from tests.matches.lobbies import client_of
from tests.records.replayed import finished_match, lost_match, url


def after_passes(match, count):
    """Put an even number of passes before a match's first action. The table doesn't see them."""
    passes = "".join(f"7 {number % 2} end\n" for number in range(count))
    match = tables.stored(match)
    lengthened = {"actions": passes + match.actions, "version": count + match.version}
    Match.objects.filter(pk=match.pk).update(**lengthened)
    return tables.stored(match)


@pytest.fixture
def long_match(player, rival):
    return after_passes(finished_match(player, rival, 0), 1000)


@pytest.fixture
def replayed(monkeypatch):
    """For each action that is replayed, whether a transaction was open."""
    steps, advance = [], history.advance

    def counting(*arguments):
        steps.append(connection.in_atomic_block)
        return advance(*arguments)

    monkeypatch.setattr(history, "advance", counting)
    return steps


def test_a_seek_replays_at_most_a_window(client, long_match, replayed):
    path = url("match_replay", long_match.pk)
    client.get(path)
    for query in ({}, {"move": 900}, {"move": 1001}, {"window": 0}, {"window": 9}):
        replayed.clear()
        assert client.get(path, query).status_code == 200
        assert len(replayed) <= 100


def test_no_action_is_replayed_inside_a_transaction(transactional_db, player, long_match, replayed):
    client_of(player).post(url("play_from_here", long_match.pk), {"version": 999})
    assert Match.objects.live().get().version == 999
    assert set(replayed) == {False}


def test_takeovers_and_windows_are_limited(player, rival, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    client, match = client_of(player), finished_match(player, rival, 0)
    path = url("play_from_here", match.pk)
    assert [client.post(path, {"version": 0}).status_code for _ in range(11)] == [302] * 10 + [429]
    for _ in range(views._WINDOW_LIMIT.count):
        views._WINDOW_LIMIT.spend_at_address(RequestFactory().get("/"))
    replay = url("match_replay", match.pk)
    assert [Client().get(replay, query).status_code for query in ({"window": 0}, {})] == [429, 200]


def test_a_takeover_shares_the_work_done_for_its_source(player, long_match, replayed):
    client = client_of(player)
    client.get(url("match_replay", long_match.pk))
    replayed.clear()
    match = from_here.start(long_match, 999, player, "easy")
    assert len(replayed) == 99
    tables.do(match, changes.resign, 0)
    log = f"{match.get_absolute_url()}log/"
    for path in (url("match_replay", match.pk), log, f"{log}?before=500"):
        replayed.clear()
        assert client.get(path).status_code == 200
        assert len(replayed) < 200


def test_a_takeover_and_its_checkpoints_are_what_the_deal_gives(player, rival):
    source = lost_match(player, rival)
    match = from_here.start(source, source.version - 1, player, "easy")
    steps = list(tables.stored(match).replay())
    assert (match.position, match.state["clocks"]) == (steps[-1].position, [*steps[-1].clocks])
    assert match.checkpoints.exists()
    for start in (1, 100, 101):
        found = checkpoints.steps_between(match, start, match.version)
        assert [step[-2:] for step in found] == [step[-2:] for step in steps[start - 1 :]]


def test_checkpoints_keep_up_with_a_live_match_and_return_if_deleted(player, replayed):
    match = after_passes(start_practice(player, "easy", game="ex", first=0, open_scores=True), 400)
    whole_log.page_of(match, 0)
    match = after_passes(match, 200)
    replayed.clear()
    page = whole_log.page_of(match, 0)
    assert len(replayed) == 200 + whole_log.PAGE_ACTIONS
    match.checkpoints.filter(version__in=[200, 500]).delete()
    assert whole_log.page_of(match, 0) == page


def test_the_pages_of_a_log_join_up_with_no_turn_cut(player, rival, monkeypatch):
    source = lost_match(player, rival)
    match = from_here.start(source, source.version - 1, player, "easy")
    client, path, pages = client_of(player), f"{match.get_absolute_url()}log/", []
    while path:
        reply = client.get(path)
        pages.insert(0, reply.context["page"].turns)
        path = next(iter(re.findall('data-earlier="(.*?)"', reply.text)), None)
    monkeypatch.setattr(whole_log, "PAGE_ACTIONS", match.version)
    whole = whole_log.page_of(match, match.seat_of(player)).turns
    assert len(pages) > 1
    assert [turn for page in pages for turn in page] == whole
    assert [turn.number for turn in whole] == list(range(1, len(whole) + 1))


@pytest.mark.parametrize(
    ("before", "status"), [("0", 200), ("99999", 200), ("-1", 400), ("", 400), ("9" * 99, 400)]
)
def test_a_page_of_the_log_is_named_by_a_number(player, before, status):
    match = start_practice(player, "easy", game="ex", open_scores=True)
    reply = client_of(player).get(f"{match.get_absolute_url()}log/", {"before": before})
    assert reply.status_code == status
