"""Matches in a known state, made through the writer."""

import re
from contextlib import contextmanager
from functools import partial

import pytest

from games.matches import registry
from games.matches.models import Match
from games.matches.play import changes, writer
from games.matches.play.pairing import start_match
from games.rules.ex.shop import Counts
from games.rules.refusals import Refused
from games.rules.seats import PerSeat

NEARLY_LOCKED = (0, 4, 8, 16, 32, 64, 128, 256, 512)
"""A 2 on the empty cell locks it."""

in_both_games = pytest.mark.parametrize("game", ["ex", "versus"])


def begin(one, other, **options):
    """A match that both have opened, with `one` on turn."""
    match = start_match(one, other, **{"game": "ex", "first": 0} | options)
    for seat in (0, 1):
        do(match, changes.arrive, seat)
    return match


def deal(match, seed):
    """Give a match that has had no action this seed, for a test that needs a certain deal."""
    Match.objects.filter(pk=match.pk).update(seed=seed)
    opening = stored(match).opening
    return writer.change(match.id, lambda state, now: state._replace(position=opening))


def do(match, change, seat):
    return writer.change(match.id, partial(change, seat=seat))


def play(match, *actions):
    """Take each action for whoever is on turn."""
    for action in actions:
        state = writer.read(match.id)
        state = writer.act(match.id, state.position.turn, action, state.version)
    return state


def turn_ender(match):
    """A legal action that passes the turn on."""
    state = writer.read(match.id)
    return state.rules.fallback(state.position)


def take_turns(match, count):
    for _ in range(count):
        play(match, turn_ender(match))


def arrange_versus(match, **fields):
    """Set fields of a Versus position. The match then no longer replays."""

    def change(state, now):
        return state._replace(position=state.position._replace(**fields), recent=())

    return writer.change(match.id, change)


def give_scores(match, *scores):
    if match.game == "versus":
        arrange_versus(match, scores=PerSeat(*scores))
    else:
        for seat, score in enumerate(scores):
            arrange(match, seat, score=score)


def arrange(match, seat=0, *, board=None, shop=None, energy=0, moves=0, clock_ms=None, **player):
    """Set up a position: `player` holds fields of that seat. The match then no longer replays."""

    def change(state, now):
        old = state.position
        new = old._replace(board=board or old.board, energy=energy, moves=moves)
        new = new._replace(shop=Counts(shop) if shop else old.shop)
        new = new.with_player(seat, old.players[seat]._replace(**player))
        clocks = state.clocks.with_seat(seat, clock_ms or state.clocks[seat])
        return state._replace(position=new, clocks=clocks)

    return writer.change(match.id, change)


def age(match, seconds):
    """Make everything in the match have happened this much earlier, for a real server's sake."""

    def earlier(moment):
        return None if moment is None else moment - round(seconds * 1000)

    def change(state, now):
        return state._replace(
            running_since=earlier(state.running_since),
            lapses_at=earlier(state.lapses_at),
            away_since=PerSeat(*map(earlier, state.away_since)),
        )

    return writer.change(match.id, change)


def stored(match):
    match.refresh_from_db()
    return match


@contextmanager
def refused(words):
    """Expect a refusal, which a player would be told in a sentence with these words."""
    with pytest.raises(Refused) as caught:
        yield
    assert re.search(words, registry.get("ex").table.sentence_for(caught.value.refusal))
