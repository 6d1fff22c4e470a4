"""The faults of a round's terms, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.coach.rounds.proposals import without_marks
from games.rules import validation
from games.rules.terms import Terms
from games.solo import words

MARKS = ("limit", "two_stars", "three_stars")
"""The fields that the prover proposes."""

_SENTENCES = {
    "goal_tile": {
        "needs_tile": _("This kind of goal needs a tile, such as 64."),
        "not_a_tile": _("%(tile)s is not a tile. Tiles are powers of two: 2, 4, 8, 16 and so on."),
        "tile_too_large": _("The largest tile is %(largest)s."),
    },
    "goal_count": {
        "needs_count_of_score": _("Say how many points to score."),
        "needs_count_of_tiles": _("Say how many tiles to have at once: two or more."),
        "needs_count_of_merges": _("Say how many merges to make."),
        "needs_count_of_combo": _("Say how many combos to make."),
        "too_many_goal_tiles": _("%(count)s tiles don’t fit on a %(side)s×%(side)s board."),
    },
    "two_stars": {
        "two_stars_too_low": _("Use 1 or more: a clear on the last move earns one star."),
    },
    "three_stars": {
        "marks_out_of_order": _(
            "The marks are out of order: three stars need more moves left than the %(two_stars)s "
            "for two stars."
        ),
        "three_stars_too_high": _(
            "With a limit of %(limit)s, at most %(most)s moves can be left after a clear."
        ),
    },
    "opening": {
        "opening_empty": _("This board has no tile. Add one, or leave it all blank."),
        "opening_locked": _("This board is locked: it has no first move."),
    },
    "first_tiles": {
        "too_many_first_tiles": _("These are %(count)s tiles for only %(limit)s moves."),
    },
}
"""For each field, the words for the faults that the rules can find in it."""


class Fault(NamedTuple):
    field: str
    sentence: str


def faults(terms: Terms) -> Iterator[Fault]:
    """Those that don't depend on the seed."""
    for code, params in validation.faults(terms):
        field = next(field for field in _SENTENCES if code in _SENTENCES[field])
        yield Fault(field, _SENTENCES[field][code] % dict(params))


def faults_of_opening(terms: Terms, seed: str | None) -> Iterator[Fault]:
    """The terms must have no other fault."""
    assert terms.goal
    if validation.can_open_at_goal(terms, seed):
        sentence = gettext("The opening board can already meet the goal, %(goal)s.")
        yield Fault("goal_tile", sentence % {"goal": words.goal_label(terms.goal)})


def faults_of_board(terms: Terms, seed: str) -> list[Fault]:
    """What keeps a board and its goal from being played or proved, whatever its marks."""
    found = [fault for fault in faults(without_marks(terms)) if fault.field not in MARKS]
    return found or list(faults_of_opening(terms, seed))
