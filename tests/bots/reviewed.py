"""Matches between bots, for the reviews' tests."""

from functools import cache

from benchmarks.reviews import SUBJECTS, play_on
from games.bots import review


@cache
def played(game, first, second, seed):
    """The opening position and every action."""
    arena, history = SUBJECTS[game].arena, []
    opening = arena.deal(seed)
    play_on(arena, opening, history, [arena.bots[first], arena.bots[second]], seed)
    return opening, [logged.action for logged in history]


@cache
def judged(game, first, second, seed):
    """Each of seat 0's turns, with the history before it, its chance and its mistake."""
    judge = SUBJECTS[game].judge
    turns, history = review.turns_of(judge, *played(game, first, second, seed))
    own = [(turn, history[: turn.start]) for turn in turns if turn.position.turn == 0]
    return [(turn, before, *judge.judge(turn, before)) for turn, before in own]
