"""The rounds that players make: drafts, which change, and published rounds, which never do."""

import string
from dataclasses import replace
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models.functions import Coalesce, NullIf
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _

from games.coach.rounds.proposals import MOST_MOVES
from games.rules import runs
from games.rules.board import Cells
from games.rules.terms import Terms
from games.solo.models.proposals import Proposal
from games.solo.models.rounds import new_seed
from games.solo.models.terms import EditableTerms
from games.solo.modes import Mode, Slot

TOKEN_LENGTH = 16
TOKEN = f"[a-z0-9]{{{TOKEN_LENGTH}}}"


def new_token() -> str:
    """Migrations import this function by name, so it must stay in this module."""
    return get_random_string(TOKEN_LENGTH, string.ascii_lowercase + string.digits)


class _MadeByPlayer(EditableTerms):
    token = models.CharField(max_length=TOKEN_LENGTH, unique=True, default=new_token)
    """Its addresses have this and never its id, so that nobody can guess them."""
    name = models.CharField(max_length=40, blank=True)
    idea = models.CharField(max_length=120, blank=True)
    seed = models.CharField(max_length=64, default=new_seed)

    class Meta:
        abstract = True

    @property
    def cells(self) -> Cells:
        return runs.opening(self.terms, self.seed).cells


class Draft(_MadeByPlayer):
    """Its limit and star marks are 0 until it is saved with some."""

    maker = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="drafts")
    proposal = models.ForeignKey(Proposal, models.SET_NULL, null=True, related_name="drafts")
    saved_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name or _("Draft of a round")

    def get_absolute_url(self) -> str:
        return reverse("solo:draft", args=[self.token])

    @property
    def current_proposal(self) -> Proposal | None:
        """A proposal for a board or a goal that the draft no longer has is ignored."""
        proposal = self.proposal
        return proposal if proposal and proposal.is_for(self.terms, self.seed) else None

    @property
    def marked_terms(self) -> Terms:
        """With the maker's limit and marks, or else the proposed ones if they are ready."""
        proposal = None if self.limit else self.current_proposal
        return (proposal and proposal.proposed_terms) or self.terms

    @property
    def trial_terms(self) -> Terms:
        """They ignore the proposal, which could finish while a trial's page is open."""
        easy = replace(self.terms, limit=MOST_MOVES, two_stars=1, three_stars=2)
        return self.terms if self.limit else easy


class PlayerRoundQuerySet(models.QuerySet["PlayerRound"]):
    def playable(self) -> Self:
        return self.filter(taken_down_at=None)


class PlayerRound(_MadeByPlayer):
    """A published round. It is fixed, so all its results can be compared."""

    maker = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="player_rounds"
    )
    draft_token = models.CharField(max_length=TOKEN_LENGTH, blank=True)
    """That of the draft that it was, so that publishing twice makes one round."""
    solution = models.TextField()
    """The shortest clear that the prover found, as letters."""
    published_at = models.DateTimeField(default=timezone.now)
    taken_down_at = models.DateTimeField(null=True, blank=True)

    objects = PlayerRoundQuerySet.as_manager()

    class Meta:
        verbose_name = "player’s round"
        verbose_name_plural = "players’ rounds"

    def __str__(self) -> str:
        """The name of a round that was taken down is shown to nobody but moderators."""
        return self.name if self.name and not self.taken_down_at else _("Player’s round")

    def get_absolute_url(self) -> str:
        return reverse("solo:player_round", args=[self.token])

    @classmethod
    def name_for_runs(cls) -> models.Case:
        """The annotation `round_name`, which saves a list of runs a query for each one's title."""
        names = cls.objects.playable().filter(pk=models.OuterRef("number")).values("name")
        name = Coalesce(NullIf(models.Subquery(names), models.Value("")), models.Value(str(cls())))
        return models.Case(models.When(mode=Mode.PLAYER_ROUND, then=name))

    @property
    def slot(self) -> Slot:
        return Slot(Mode.PLAYER_ROUND, self.pk)

    @property
    def play_url(self) -> str:
        return reverse("solo:play_player_round", args=[self.token])
