"""Saves, publishes and removes the rounds that players make.

Whatever a maker changes is done with the maker's row locked, so two tabs take turns.
"""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.guests import lock_players
from accounts.locks import lock_rows
from accounts.models import Player
from games.coach.rounds.proposals import without_marks
from games.rules.refusals import Refused
from games.solo.models import Draft, PlayerRound
from games.solo.models.player_rounds import new_token
from games.solo.models.rounds import new_seed
from games.solo.modes import Mode
from games.solo.rounds.editor import checks, proving
from games.solo.signals import player_round_taken_down

MOST_DRAFTS = 100
MOST_ROUNDS = 1000


def blank_draft() -> Draft:
    return Draft(goal_tile=64, limit=0, two_stars=0, three_stars=0)


@transaction.atomic
def save_draft(
    maker: Player, token: str, fields: dict[str, Any], source: PlayerRound | None = None
) -> Draft:
    """Change the maker's draft with this token, or make it. A new one has its source's tiles."""
    lock_players(maker.pk)
    draft = maker.drafts.filter(token=token).first() or _new_draft(maker, token, source)
    before = without_marks(draft.terms)
    vars(draft).update(fields, saved_at=timezone.now())
    if without_marks(draft.terms) != before:
        _forget_proposal(draft)
    draft.save()
    proving.stop_unused(maker)
    return draft


def _new_draft(maker: Player, token: str, source: PlayerRound | None) -> Draft:
    if maker.drafts.count() >= MOST_DRAFTS:
        raise Refused("too_many_drafts", most=MOST_DRAFTS)
    draft = Draft(**Draft.fields_for(source.terms), seed=source.seed) if source else blank_draft()
    # The page may have been opened by someone who has logged out since.
    is_taken = Draft.objects.filter(token=token).exists()
    draft.maker, draft.token = maker, new_token() if is_taken else token
    return draft


def _forget_proposal(draft: Draft) -> None:
    """Marks that were chosen for another board or goal go too."""
    draft.proposal = None
    draft.limit = draft.two_stars = draft.three_stars = 0


def deal_other_tiles(draft: Draft) -> None:
    """Call it in the transaction that saved the draft."""
    draft.seed = new_seed()
    _forget_proposal(draft)
    draft.save()


def ask_for_proposal(draft: Draft) -> None:
    """Call it in the transaction that saved the draft. A board with a fault isn't searched."""
    if not checks.faults_of_board(draft.terms, draft.seed):
        draft.proposal = proving.ask(draft.maker, draft.terms, draft.seed)
        vars(draft).update(Draft.fields_for(draft.marked_terms))
        draft.save()


def publish(draft: Draft) -> PlayerRound | None:
    """Call it in the transaction that saved the draft. None unless the prover has passed it."""
    proposal, terms = draft.current_proposal, draft.marked_terms
    if not (proposal and proposal.proposed_terms) or proving.refusals(proposal, terms):
        return None
    if draft.maker.player_rounds.count() >= MOST_ROUNDS:
        raise Refused("too_many_rounds", most=MOST_ROUNDS)
    round_ = PlayerRound.objects.create(
        **PlayerRound.fields_for(terms),
        maker=draft.maker,
        name=draft.name,
        idea=draft.idea,
        seed=draft.seed,
        solution=proposal.findings.solution,
        draft_token=draft.token,
    )
    delete_draft(draft.maker, draft.token)
    return round_


@transaction.atomic
def delete_draft(maker: Player, token: str) -> None:
    lock_players(maker.pk)
    drafts = maker.drafts.filter(token=token)
    maker.runs.filter(mode=Mode.DRAFT_TRIAL, number__in=drafts.values("pk")).delete()
    drafts.delete()
    proving.stop_unused(maker)


@transaction.atomic
def delete_round(maker: Player, token: str) -> bool:
    """Its runs stay in their players' histories. One that was taken down stays for moderators."""
    lock_players(maker.pk)
    return bool(PlayerRound.objects.playable().filter(maker=maker, token=token).delete()[0])


@transaction.atomic
def take_down(rounds: QuerySet[PlayerRound]) -> list[PlayerRound]:
    """Returns those that were still up."""
    ids = lock_rows(PlayerRound.objects.playable().filter(pk__in=rounds.values("pk")))
    changed = PlayerRound.objects.filter(pk__in=ids)
    changed.update(taken_down_at=timezone.now())
    for round_ in changed:
        player_round_taken_down.send(PlayerRound, player_round=round_)
    return list(changed)


def put_back(rounds: QuerySet[PlayerRound]) -> list[PlayerRound]:
    """Returns those that had been taken down."""
    down = list(rounds.exclude(taken_down_at=None))
    PlayerRound.objects.filter(pk__in=[round_.pk for round_ in down]).update(taken_down_at=None)
    return down
