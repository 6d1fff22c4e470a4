"""A round as an event. It has a solo mode of its own, so it has nothing to do with the map."""

from contextlib import suppress
from datetime import datetime
from typing import Any

from django.db.models import F, Q, QuerySet
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.clubs.events import goal_scores, results, writer
from games.clubs.events.round_form import RoundForm
from games.clubs.models import Attempt, Event, EventKind, Member, Result
from games.inbox import waiting
from games.rules.refusals import Refused
from games.rules.terms import Terms
from games.solo.models import Ending, PlayerRound, Round, Run
from games.solo.modes import Mode, Slot, SoloMode
from games.solo.play.openings import unsaved_run
from games.solo.signals import player_round_taken_down, run_finished
from games.solo.words import goal_label


class RoundEvent(EventKind, key="round"):
    label = _("Round")
    summary = _(
        "Everyone can try as often as they like, without the coach. "
        "A clear in the fewest moves wins."
    )
    icon = "games/map"
    has_plain_score = False
    form_class = RoundForm
    keeps_best = True
    waits_in_inbox = True

    def title(self, event: Event) -> str:
        return Slot(Mode.ROUND, event.round_number).title if event.round_number else str(self.label)

    def terms(self, event: Event) -> str:
        terms = _terms_of(event)
        assert terms.goal
        return f"{terms.side}×{terms.side} · {goal_label(terms.goal)}"

    def describe(self, score: int) -> str:
        return goal_scores.describe(score)

    def start(self, event: Event, chosen: dict[str, Any]) -> None:
        round_ = chosen["round"]
        event.stored_terms, event.seed = round_.terms.dump(), round_.seed
        if isinstance(round_, Round):
            event.round_number = round_.number
        else:
            event.name = event.name or round_.name
        event.save()

    def play_url(self, event: Event) -> str:
        return Slot(ClubRound.key, event.pk).url

    def page_context(self, event: Event, request: HttpRequest, viewer: Member) -> dict[str, Any]:
        return {"practice_url": self.play_url(event)} if event.seed and not event.is_open else {}

    def attempts(self, event: Event) -> list[Attempt]:
        runs: QuerySet[Any] = Run.objects.defer("moves").order_by("finished_at")
        members = event.club.members.present()
        # A result's run may be that of a member who has gone, or of a lost guest.
        earlier = runs.filter(club_results__event=event).annotate(member=F("club_results__member"))
        of_members = runs.filter(
            mode=ClubRound.key,
            number=event.pk,
            finished_at__lte=event.closes_at,
            player__memberships__in=members,
        ).annotate(member=F("player__memberships"))
        return [
            Attempt(run.member, _score_of(run, event), run.pk) for run in (*earlier, *of_members)
        ]


class ClubRound(SoloMode[Run], key=Mode.CLUB_ROUND):
    """Its slot's number is the event's id. Once the event has closed, it is practice."""

    title = _("Club round")
    route = "clubs:round"
    allows_coach = False
    heading_template = "clubs/events/round_heading.html"

    def check_open(self, slot: Slot, player: Player | None, now: datetime) -> None:
        if not (player and _members_of(slot, player.pk).exists()):
            raise Refused("not_yours")

    def deal(self, slot: Slot, player: Player | None, now: datetime) -> Run:
        if event := _playable(slot).first():
            return unsaved_run(slot, _terms_of(event), event.seed, now)
        raise Refused("no_such_board")

    def can_be_retried(self, slot: Slot) -> bool:
        return _playable(slot).exists()

    def secret_until(self, slot: Slot, viewer: Player | None) -> datetime | None:
        events = Event.objects.open().filter(pk=slot.number)
        if viewer:
            events = events.exclude(club__in=viewer.memberships.filter(is_host=True).values("club"))
        return events.values_list("closes_at", flat=True).first()

    def page_context(self, run: Run, request: HttpRequest, now: datetime) -> dict[str, Any]:
        members = _members_of(run.slot, run.player_id)
        event = Event.objects.filter(pk=run.number, club__in=members.values("club")).first()
        own = Result.objects.filter(event=run.number, member__in=members).first()
        return {
            "event": event,
            "results_url": event and event.get_absolute_url(),
            "own_best": own and goal_scores.describe(own.score),
            "is_review_withheld": event and event.is_open,
        }


def _playable(slot: Slot) -> QuerySet[Event]:
    return Event.objects.filter(pk=slot.number).exclude(seed="")


def _terms_of(event: Event) -> Terms:
    assert event.stored_terms
    return Terms.load(event.stored_terms)


def _members_of(slot: Slot, player_id: int) -> QuerySet[Member]:
    """The player as a member of the slot's club, if they are one."""
    return Member.objects.present().filter(club__events=slot.number, player=player_id)


def _score_of(run: Run, event: Event) -> int:
    """The same tiles are on the map, or at the round's own link, where the coach gives advice."""
    if run.ending == Ending.CLEARED:
        coached = Run.objects.filter(player=run.player_id, seed=run.seed, is_coached=True)
        meanwhile = Q(moved_at__gte=event.opens_at) | Q(started_at__gte=event.opens_at)
        if coached.filter(meanwhile, started_at__lte=run.finished_at).exists():
            return goal_scores.COACHED
    return goal_scores.score_of(run)


@receiver(run_finished)
def _add_result(run: Run, **kwargs: Any) -> None:
    if run.mode != ClubRound.key:
        return
    event = Event.objects.filter(pk=run.number, closes_at__gte=run.finished_at).first()
    if event and (member := _members_of(run.slot, run.player_id).first()):
        results.add(event, Attempt(member.pk, _score_of(run, event), run.pk))
        waiting.changed(run.player_id)


@receiver(player_round_taken_down)
def _withdraw_round(player_round: PlayerRound, **kwargs: Any) -> None:
    """Its events close, and lose its name and its board. Their results stay."""
    on_its_tiles = Event.objects.filter(seed=player_round.seed, round_number=None)
    for event in on_its_tiles.order_by("club"):
        if _terms_of(event) == player_round.terms:
            with suppress(Refused):  # It has just been cancelled.
                writer.close(event)
            name = "" if event.name == player_round.name else event.name
            Event.objects.filter(pk=event.pk).update(name=name, seed="")
