"""A Daily Board's best known solution and the coach's game, which are one job in the queue."""

from functools import partial

from django.db import models
from django.db.models import Q

from games.coach.rounds import advice
from games.coach.rounds.prover import shortest_clear, stars_for
from games.realtime.work.jobs import Job, Searches
from games.rules.terms import Terms
from games.solo.models.runs import Ending, Run

_SECONDS = 10


class DailySolution(Job):
    """Of the best solution it keeps only the length, so no page can give its moves away."""

    seed = models.CharField(max_length=64, unique=True)
    """Each date has a seed of its own."""
    stored_terms = models.JSONField()
    fewest_moves = models.PositiveIntegerField(null=True, blank=True)
    """The shortest clear by the search, the coach or a player, if there is one."""
    coach_moves = models.TextField(blank=True, default="", db_default="")
    """The coach's game, as letters. It is a secret while the board can count."""
    coach_stars = models.PositiveSmallIntegerField(default=0, db_default=0)

    def __str__(self) -> str:
        return f"Daily solution {self.pk}"

    @property
    def terms(self) -> Terms:
        return Terms.load(self.stored_terms)

    def work(self) -> Searches:
        letters = yield partial(shortest_clear, self.terms, self.seed, _SECONDS)
        if letters:
            self.lower_to(len(letters))
        letters = yield partial(advice.play, self.terms, self.seed)
        self.store(coach_moves=letters, coach_stars=stars_for(letters, self.terms, self.seed))
        if self.coach_stars:
            self.lower_to(len(letters))
        # Players may have cleared the board before this row existed.
        clears = Run.objects.filter(seed=self.seed, ending=Ending.CLEARED).defer("moves")
        if best := next(filter(self.is_board_of, clears.order_by("moves_made")), None):
            self.lower_to(best.moves_made)
        self.finish()

    def is_board_of(self, run: Run) -> bool:
        """A run that went on with a browser's tiles has the same seed, but other terms."""
        return (run.seed, run.terms) == (self.seed, self.terms)

    def lower_to(self, moves_made: int) -> None:
        is_longer = Q(fewest_moves=None) | Q(fewest_moves__gt=moves_made)
        DailySolution.objects.filter(is_longer, pk=self.pk).update(fewest_moves=moves_made)
