"""A second game needs only its own object and a line in the registry: this plays one for real."""

import json

import pytest
from django.urls import reverse
from websockets.exceptions import InvalidStatus

from games.matches import registry
from games.matches.models import Match
from games.matches.ratings.models import Rating
from tests.matches.tables import age, stored
from tests.support.audit import assert_games_replay
from tests.support.visitors import Visitor


@pytest.fixture
def server(site, look_at, monkeypatch):
    running = look_at(site(DJANGO_SETTINGS_MODULE="tests.matches.toy_settings").start())
    monkeypatch.setitem(registry.GAMES, "toy", "tests.matches.toy.TOY")
    yield running
    running.assert_no_traceback()


def play_out(one, other):
    """The board at each version."""
    boards = [one.started().cells]
    other.started()
    while one.table.turn != "over":
        mover, waiter = (one, other) if one.table.turn == "you" else (other, one)
        played = mover.act(mover.table.actions[0])
        assert waiter.until(lambda t, v=played.version: t.version == v).cells == played.cells
        boards.append(played.cells)
    return boards


def test_two_people_meet_play_replay_and_run_out_of_time_in_a_rematch(server):
    ada, bo = Visitor(server, "Ada"), Visitor(server, "Bo")
    assert "Toy 2048" in ada.get("/toy/").text
    assert ada.post("/toy/offers/", {"minutes": 10}).status_code == 400
    ada.press("/toy/offers/", minutes=1, rated="on")
    match = Match.objects.get(pk=bo.press("/toy/quick/", minutes=1, rated="on"))
    assert [ada.get(f"/{key}/{match.id}/").status_code for key in ("toy", "ex")] == [200, 404]
    with pytest.raises(InvalidStatus, match="403"):
        ada.sit_down(match.id, "ex")

    with ada.sit_down(match.id, "toy") as one, bo.sit_down(match.id, "toy") as other:
        one.started(), other.started()
        starter = one if one.table.turn == "you" else other
        assert starter.refusal("end") == "Nothing slides that way."
        boards = play_out(one, other)
        assert "The board locked" in one.table.html
        one.send("rematch"), other.send("rematch")
        again = Match.objects.get(pk=one.until(lambda t: t.pulse["rematch"]).pulse["rematch"])

    assert [seat.score for seat in match.seats.all()] == list(stored(match).position.scores)
    assert list(Rating.objects.values_list("game", flat=True)) == ["toy", "toy"]
    replay = reverse("records:match_replay", args=[match.id])
    frames = json.loads(ada.get(f"{replay}?window=0").text)["frames"]
    assert [tuple(frame["cells"]) for frame in frames] == boards[:101]
    pages = [replay, "/profile/", "/rankings/", "/toy/live/", f"/toy/{match.id}/"]
    assert [path for path in pages if ada.get(path).status_code != 200] == []
    assert [m["game"] for m in json.loads(ada.get("/profile/export/").text)["matches"]] == ["toy"]

    with ada.sit_down(again.id, "toy") as one, bo.sit_down(again.id, "toy") as other:
        for client in (other, one) if again.first else (one, other):
            client.act(client.until(lambda table: table.actions).actions[0])
        age(again, 60)
        assert "ran out of time" in one.ended().html
    assert (stored(again).game, again.reason, again.winner) == ("toy", "timeout", match.first)
    assert_games_replay()


def test_its_bot_answers_each_turn(server):
    ada = Visitor(server, "Ada")
    match = Match.objects.get(pk=ada.press("/toy/practise/", level="easy"))
    with ada.sit_down(match.id, "toy") as table:
        table.act(table.until(lambda table: table.actions, seconds=60).actions[0])
        table.until(lambda table: table.actions, seconds=60)
    assert [step.seat for step in stored(match).replay()][-2:] == [0, 1]
    assert "loses its turn" not in server.log.read_text()
