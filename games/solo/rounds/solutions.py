"""Who may see a round's stored solution."""

from django.urls import reverse

from accounts.models import Player
from games.solo import progress
from games.solo.models import Ending, Round, Run
from games.solo.modes import Mode


def is_open(player: Player | None, round_: Round) -> bool:
    """A clear opens it."""
    attempts = progress.runs_of(player).filter(mode=Mode.ROUND, number=round_.number, counts=True)
    return attempts.filter(ending=Ending.CLEARED).exists()


def links_for(run: Run, player: Player | None) -> dict[str, str]:
    """The `solution_url` to offer beside a run, if there is one."""
    round_ = Round.played_in(run) if run.mode == Mode.ROUND else None
    if round_ and round_.solution and is_open(player, round_):
        return {"solution_url": reverse("records:solution", args=[round_.number])}
    return {}
