"""A job is a row that asks for slow searches, such as a review or a proof."""

from collections.abc import Callable, Generator
from datetime import timedelta
from typing import Any, ClassVar, Self

from django.db import models
from django.utils import timezone

LEASE = timedelta(seconds=10)
"""How long a claim lasts unless it is renewed."""

Searches = Generator[Callable[[], Any], Any, None]


class ClaimLost(Exception):
    """Another server has taken the job over, or it has been deleted."""


class Job(models.Model):
    """An app adds a kind of work by subclassing this model, and queues a job by saving a row."""

    class Status(models.TextChoices):
        PENDING = "pending"
        DONE = "done"
        FAILED = "failed"

    status = models.CharField(max_length=7, choices=Status, default=Status.PENDING)
    requested_at = models.DateTimeField(default=timezone.now)

    claim = models.CharField(max_length=32, blank=True)
    """A random token. Only the server that knows it may write to this row."""
    claimed_until = models.DateTimeField(default=timezone.now)
    tries = models.PositiveSmallIntegerField(default=0)
    """How often the job has been claimed since it last made progress."""

    requester: ClassVar[models.F | models.Value] = models.Value(0)
    """The id of the player who asked, such as F("run__player"), so that players can take turns.

    Jobs that belong to no player share one turn.
    """

    can_wait: ClassVar[bool] = False
    """Nobody asked for it, so it is claimed only while no other kind is waiting.

    Such a job should store its progress and `release` itself after each short search.
    """

    class Meta:
        abstract = True

    def work(self) -> Searches:
        """Do the job, and end by calling `finish` or `step_aside`.

        Yield each search as a call that needs no Django. It runs in a worker process, and its
        result comes back from the `yield`. The code between searches may use the database:

            best = yield partial(solve, self.board)
            self.finish(solution=best)

        If the server dies, another one calls this method again from the top.
        """
        raise NotImplementedError

    def store(self, **fields: Any) -> None:
        """Save these fields and renew the claim. Raises ClaimLost if the claim has gone."""
        if not self._if_still_claimed().update(claimed_until=timezone.now() + LEASE, **fields):
            raise ClaimLost
        vars(self).update(fields)

    def finish(self, **fields: Any) -> None:
        self.store(status=self.Status.DONE, **fields)

    def step_aside(self) -> None:
        """Go back into the queue, behind other players. `work` must return after this."""
        # The claim stays, because it tells the queue that this player has just been served.
        self._if_still_claimed().update(claimed_until=timezone.now())

    def release(self) -> None:
        """Give up the claim, so that the next try need not wait for it to lapse."""
        self._if_still_claimed().update(claim="", claimed_until=timezone.now())

    def _if_still_claimed(self) -> models.QuerySet[Self]:
        jobs = type(self)._default_manager
        return jobs.filter(pk=self.pk, status=self.Status.PENDING, claim=self.claim)
