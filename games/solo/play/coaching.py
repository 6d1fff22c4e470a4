"""“Ask the coach” during play: what it costs, and the move that it gives."""

from datetime import datetime
from enum import StrEnum
from functools import partial

from django.utils.translation import gettext_lazy

from accounts.models import Player
from accounts.security.limits import Limit
from games.coach.advice import weigh
from games.coach.rounds.advice import weigh_for_goal
from games.realtime.work import workers
from games.rules.board import Direction
from games.solo.models import Run
from games.solo.play import commands, writer
from games.solo.play.commands import Command
from games.solo.signals import coach_asked

_LIMIT = Limit(
    "questions to the coach",
    count=120,
    seconds=60,
    message=gettext_lazy("You have asked the coach too often."),
)


class Cost(StrEnum):
    RANK = "rank"
    """The rankings, and the best score with them."""
    BEST_SCORE = "best_score"
    STARS = "stars"


def cost_of_asking(run: Run) -> Cost | None:
    """What the player must agree to lose first. It raises Refused if the run has no coach."""
    writer.check_may_be_coached(run)
    if not run.is_endless:
        return Cost.STARS if run.star_terms.stars(run.moves_made + 1) > 1 else None
    if run.is_ranked:
        return Cost.RANK
    return Cost.BEST_SCORE if run.counts else None


def advise(command: Command, player: Player, now: datetime) -> tuple[Run, Direction]:
    """The run that a page shows, now marked as coached, and its best move.

    The search comes before the mark, so a question that gets no answer costs nothing.
    """
    run = commands.run_as_shown(command, player, now)
    _LIMIT.spend(player.pk)
    coach_asked.send(Run, run=run, player=player)
    if run.is_endless:
        search = partial(weigh, run.position.cells)
    else:
        search = partial(weigh_for_goal, run.position, run.terms)
    best = workers.advice.wait_for(search).best
    assert best, "A run that hasn't ended has a move."
    run = commands.run_as_shown(command, player, now)  # The player may have moved meanwhile.
    writer.mark_coached(run)
    return run, best
