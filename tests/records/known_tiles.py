"""Short runs on one seed, by a player who reads the next tile and by one who doesn't."""

from functools import cache

from django.utils import timezone

from games.coach.evaluations import heuristic
from games.rules.runs import from_letters
from games.rules.terms import Terms
from games.solo.models import Ending, Run
from games.solo.modes import Mode, Slot
from games.solo.play import openings
from games.solo.play import writer as run_writer
from tests.coach import simulated
from tests.races import racing

SEED, MOVES = "known", 120
TERMS = Terms(4)
_CLASSIC = Slot(Mode.CLASSIC)


@cache
def letters_of(reads):
    player = (simulated.reading if reads else simulated.guessing)(heuristic)
    return simulated.play(player, TERMS, [SEED], MOVES)[0]


def played(player, *, reads=True, slot=_CLASSIC, terms=TERMS, **fields):
    now = timezone.now()
    run = openings.unsaved_run(slot, terms, SEED, now)
    run.player = player
    vars(run).update(fields)
    run_writer.move(run, run_writer.steps_for(run, from_letters(letters_of(reads))), now)
    if not run.ending:
        run_writer.finish(run, Ending.LEFT, now)
    return Run.objects.get(pk=run.pk)


def race_with_a_reader():
    """Sam reads the tiles, Kim doesn't, and Lee makes too few moves to be checked."""
    series = racing.hosted("Sam", "Kim", "Lee")
    series.races.update(seed=SEED)
    racing.started(series)
    racing.play(series, "Sam", letters_of(reads=True))
    racing.play(series, "Kim", letters_of(reads=False))
    racing.play(series, "Lee", "ldru")
    return series
