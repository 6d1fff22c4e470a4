"""Matches that release 1.0.0 stored, in the states that its sample doesn't have."""

from importlib import import_module

import pytest

from games.matches import state
from games.matches.models import Match
from games.matches.play import changes
from games.matches.play.pairing import start_practice
from games.rules import ex
from games.rules.ex import TimedPosition
from tests.matches.tables import age, begin, do, play, stored

upgrade = import_module("games.matches.migrations.0003_clocks_beside_the_position")._upgrade

KEPT = [
    "id",
    "lapses_at",
    "away_since",
    "bot",
    "version",
    "revision",
    "running_since",
    "acted",
    "recent",
    "blamed",
]


def upgraded(match, cause="", **differences):
    """The match written in format 1, and then upgraded."""
    now = state.load(stored(match).state)
    old = {key: match.state[key] for key in [*KEPT, "rematch_by", "rematch"]}
    old |= {
        "format": 1,
        "cause": cause,
        "position": ex.dump(TimedPosition(now.position, now.clocks)),
    }
    copy = Match(state=old, actions=match.actions, reason=match.reason, winner=match.winner)
    copy.deadline = 1
    upgrade(copy)
    assert state.load(copy.state) == now._replace(**differences)
    return copy


def test_a_live_match_keeps_its_clocks_and_counts_its_turns(player, rival):
    match = begin(player, rival)
    age(match, 7)
    play(match, "play energy1", "end", "end", "end")
    assert (upgraded(match).turns_finished, upgraded(match).deadline) == ((2, 1), 1)


@pytest.mark.parametrize(
    ("ending", "cause"), [(changes.resign, ""), (changes.claim, "claimed"), (None, "idle")]
)
def test_an_ended_match_keeps_its_reason(player, rival, ending, cause):
    match = begin(player, rival)
    if ending:
        play(match, "end", "end")
    do(match, changes.leave, 1)
    age(match, 61)
    do(match, ending or changes.leave, 0)
    assert upgraded(match, cause).state["result"]


def test_a_practice_match_under_way_waits_for_its_player(player):
    match = start_practice(player, "easy", game="ex", first=0)
    started = do(match, changes.arrive, 0).running_since
    assert upgraded(match, away_since=(started, None)).deadline is None
