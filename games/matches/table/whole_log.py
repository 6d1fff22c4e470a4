"""Every turn of a match with the scores after it, for practice with open scores.

It is read on request, so that neither the stored state nor a snapshot grows with the match.
"""

from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.matches import history, registry
from games.matches.models import Match
from games.rules.seats import other


class Line(NamedTuple):
    words: SafeString
    times: int
    """How often the action was taken in a row."""
    points: int


class Turn(NamedTuple):
    is_own: bool
    lines: list[Line]
    own_score: int
    other_score: int


def turns_of(match: Match, viewer: int) -> list[Turn]:
    rules, table = match.rules, registry.get(match.game).table
    name = format_html("<bdi>{}</bdi>", match.seats.all()[other(viewer)])
    turns: list[Turn] = []
    before = match.opening
    for step in match.replay():
        if step.action in history.ENDINGS:
            break
        is_own, scores = step.seat == viewer, rules.scores(step.position)
        words = table.action_by(None if is_own else name, step.action, before.board)
        line = Line(words, 1, scores[step.seat] - rules.scores(before)[step.seat])
        lines = turns.pop().lines if turns and turns[-1].is_own == is_own else []
        if lines and lines[-1].words == words:
            same = lines.pop()
            line = Line(words, same.times + 1, same.points + line.points)
        lines.append(line)
        turns.append(Turn(is_own, lines, scores[viewer], scores[other(viewer)]))
        before = step.position
    return turns
