"""How much of a round's stored solution a player may see."""

from enum import StrEnum

from django.urls import reverse

from accounts.models import Player
from games.solo import progress
from games.solo.models import Ending, Round, Run
from games.solo.modes import Mode

_MOST_FIRST_MOVES = 8


class Access(StrEnum):
    NONE = "none"
    FIRST_MOVES = "first_moves"
    WHOLE = "whole"


def access(player: Player | None, round_: Round) -> Access:
    """A clear opens the whole solution, and three lost attempts its first moves."""
    attempts = progress.runs_of(player).filter(mode=Mode.ROUND, number=round_.number, counts=True)
    if attempts.filter(ending=Ending.CLEARED).exists():
        return Access.WHOLE
    losses = attempts.filter(ending=Ending.LOST).count()
    return Access.FIRST_MOVES if losses >= progress.LOSSES_FOR_HELP else Access.NONE


def first_moves(round_: Round) -> str:
    """Enough to show the idea, and never more than half of the solution."""
    return round_.solution[: min(len(round_.solution) // 2, _MOST_FIRST_MOVES)]


def links_for(run: Run, player: Player | None) -> dict[str, str]:
    """The `solution_url` or `first_moves_url` to offer beside a run, if there is one."""
    round_ = Round.played_in(run) if run.mode == Mode.ROUND else None
    if not (round_ and round_.solution):
        return {}
    match access(player, round_):
        case Access.WHOLE:
            return {"solution_url": reverse("records:solution", args=[round_.number])}
        case Access.FIRST_MOVES if first_moves(round_):
            return {"first_moves_url": reverse("records:first_moves", args=[round_.number])}
    return {}
