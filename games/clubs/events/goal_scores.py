"""The score of a round or a Daily Board in an event: a clear in fewer moves is better."""

from django.utils.translation import gettext, ngettext

from games.solo.models import Ending, Run

_NOT_CLEARED = 0
COACHED = 1
"""A clear with the coach's help, which is below every other clear."""
_CLEARED = 100_000
"""Less the moves. It is above any move limit."""


def score_of(run: Run) -> int:
    return _CLEARED - run.moves_made if run.ending == Ending.CLEARED else _NOT_CLEARED


def describe(score: int) -> str:
    if score == _NOT_CLEARED:
        return gettext("Not cleared")
    if score == COACHED:
        return gettext("Cleared with the coach")
    moves = _CLEARED - score
    return ngettext("%(count)s move", "%(count)s moves", moves) % {"count": moves}
