"""Every turn of a match with the scores after it, for practice with open scores.

It is replayed on request, a page at a time. That keeps the stored state, the snapshots and each
request small, however long the match is.
"""

from itertools import groupby
from typing import NamedTuple

from django.utils.safestring import SafeString

from games.matches import checkpoints, history, registry
from games.matches.models import Match
from games.matches.table import words
from games.rules.seats import other

PAGE_ACTIONS = 100
"""A page has this many actions, or a few more so that it starts at the beginning of a turn."""


class Line(NamedTuple):
    words: SafeString
    times: int
    """How often the action was taken in a row."""
    points: int


class Turn(NamedTuple):
    number: int
    is_own: bool
    """Whether it is a turn of the reader's seat."""
    lines: list[Line]
    own_score: int
    other_score: int


class Page(NamedTuple):
    turns: list[Turn]
    start: int
    """How many actions come before it."""


def page_of(match: Match, viewer: int, before: int | None = None) -> Page:
    """The last turns of the match, or of its first `before` actions."""
    lines = match.actions.splitlines()[:before]
    seats = history.seats_that_acted(lines)
    if not seats:
        return Page([], 0)
    start = max(0, len(seats) - PAGE_ACTIONS)
    while start and seats[start - 1] == seats[start]:
        start -= 1
    first_number = sum(history.turns_finished(lines[:start], seats[start])) + 1
    steps = dict(enumerate(checkpoints.steps_between(match, start, len(seats)), start))
    by_turn = groupby(range(start, len(seats)), lambda version: seats[version])
    turns = [
        _turn(match, viewer, number, list(versions), steps)
        for number, (_, versions) in enumerate(by_turn, first_number)
    ]
    return Page(turns, start)


def _turn(
    match: Match, viewer: int, number: int, versions: list[int], steps: dict[int, history.MatchStep]
) -> Turn:
    """`versions` are those at which the turn's actions were taken. `steps` are by version."""
    scores_in, table = match.rules.scores, registry.get(match.game).table
    lines: list[Line] = []
    for version in versions:
        before, step = steps[version].position, steps[version + 1]
        name = _name(match, viewer, step.seat, version)
        said = table.action_by(name, step.action, before.board)
        scores = scores_in(step.position)
        points = scores[step.seat] - scores_in(before)[step.seat]
        if lines and lines[-1].words == said:
            lines[-1] = Line(said, lines[-1].times + 1, lines[-1].points + points)
        else:
            lines.append(Line(said, 1, points))
    return Turn(number, step.seat == viewer, lines, scores[viewer], scores[other(viewer)])


def _name(match: Match, viewer: int, seat: int, version: int) -> SafeString | None:
    """Who took an action, or None for the reader."""
    if version < match.inherited:
        return words.earlier_player(seat)
    return None if seat == viewer else words.isolated(match.seats.all()[seat])
