"""Live and open races as events. Each is an ordinary race, which only members can join."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.clubs import signals
from games.clubs.events import news, results
from games.clubs.events.forms import DatedEventForm, EventForm
from games.clubs.locks import lock_seasons
from games.clubs.models import Attempt, Club, ClubRacer, Event, EventKind, Member
from games.clubs.seasons import points
from games.clubs.seasons.dates import season_for
from games.inbox import notices
from games.races import models as races
from games.races import organiser, writer
from games.races import signals as race_signals
from games.races.joining.forms import ClosingDateForm, OpenRaceForm
from games.races.models import DEFAULT_TERMS, MINUTES, Entry, Phase, Race, Racer, Series, Start
from games.races.views.joining import JOINS

_TIME_TO_START = timedelta(milliseconds=writer.LAPSE_MS)


class _LiveRaceForm(EventForm):
    side = OpenRaceForm.base_fields["side"]
    minutes = forms.TypedChoiceField(
        label=_("Minutes"), choices=[(minutes, minutes) for minutes in MINUTES], coerce=int
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, initial=DEFAULT_TERMS, **kwargs)

    def clean(self) -> None:
        self.cleaned_data["closes_at"] = timezone.now() + _TIME_TO_START


class _OpenRaceForm(DatedEventForm, OpenRaceForm):
    most_days, too_far = ClosingDateForm.most_days, ClosingDateForm.too_far

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, initial=DEFAULT_TERMS, **kwargs)


class _AnyRace(EventKind):
    waits_in_inbox = True

    def terms(self, event: Event) -> str:
        return event.race.terms if event.race else ""

    def play_url(self, event: Event) -> str:
        return ""

    def enter(self, event: Event, member: Member) -> str:
        assert event.race
        assert member.player
        series = event.race.series
        if not series.racers.filter(player=member.player, status=races.Status.IN).exists():
            JOINS.spend(f"{member.player_id} in {series.pk}")
            racer = writer.join(series.pk, member.player, member.name)
            ClubRacer.objects.get_or_create(racer=racer, member=member)
        return event.race.get_absolute_url()

    def page_context(self, event: Event, request: HttpRequest, viewer: Member) -> dict[str, Any]:
        race = event.race
        has_page = race and viewer.is_host and race.phase != Phase.LAPSED
        return {"race_url": race.slot.url} if race and has_page else {}

    def attempts(self, event: Event) -> list[Attempt]:
        return _attempts(Entry.objects.filter(race=event.race_id))

    def cancel(self, event: Event) -> None:
        if event.race:
            writer.delete(event.race)


class LiveRace(_AnyRace, key="live_race"):
    label = _("Live race")
    summary = _("Everyone starts together, on the same tiles. The highest score wins.")
    icon = "games/flag"
    form_class = _LiveRaceForm
    has_closing_date = False

    def start(self, event: Event, chosen: dict[str, Any]) -> None:
        series = writer.new_series(club_url=event.club.get_absolute_url())
        event.race = writer.add_race(series, side=chosen["side"], minutes=chosen["minutes"])
        event.save(update_fields=["race"])

    def host_url(self, event: Event) -> str:
        return event.race.get_absolute_url() if event.race else event.get_absolute_url()


class OpenRace(_AnyRace, key="open_race"):
    label = _("Open race")
    summary = _(
        "Everyone gets the same tiles and one attempt, on their own clock, whenever they like. "
        "The highest score wins."
    )
    icon = "games/bolt"
    form_class = _OpenRaceForm

    def start(self, event: Event, chosen: dict[str, Any]) -> None:
        series = writer.new_series(club_url=event.club.get_absolute_url())
        terms = {name: chosen[name] for name in ("side", "minutes", "closes_at")}
        event.race = writer.add_open_race(series, **terms)
        event.save(update_fields=["race"])

    def move_closing(self, event: Event, closes_at: datetime) -> None:
        if event.race:
            writer.move_closing(event.race, closes_at)
            notices.plan_again(event.race.get_absolute_url())


def _attempts(entries: races.EntryQuerySet) -> list[Attempt]:
    # “Race again” enters everyone from the race before, even those who have gone home.
    played = entries.results().exclude(race__number__gt=1, run=None, score=0)
    found = played.filter(racer__in_club__isnull=False).order_by("finished_at", "-score")
    return list(map(Attempt._make, found.values_list("racer__in_club__member", "score", "run")))


def _events_of(series_id: int) -> QuerySet[Event]:
    return Event.objects.filter(race__series=series_id)


class _Clubs:
    def host_ids(self, series_id: int) -> frozenset[int]:
        hosts = Member.objects.hosts().filter(club__in=_events_of(series_id).values("club"))
        return frozenset(hosts.values_list("player", flat=True))

    def series_run_by(self, player_id: int) -> QuerySet[Any, Any]:
        clubs = Member.objects.hosts().filter(player=player_id).values("club")
        return Event.objects.filter(club__in=clubs, race__isnull=False).values("race__series")

    def series_in_clubs_of(self, player_ids: Collection[int]) -> QuerySet[Any, Any]:
        clubs = Member.objects.filter(player__in=player_ids).values("club")
        return Event.objects.filter(club__in=clubs, race__isnull=False).values("race__series")

    def page_of(self, race_id: int) -> str:
        event = Event.objects.filter(race=race_id).first()
        return event.get_absolute_url() if event else ""


organiser.register(_Clubs())


@receiver(race_signals.attempt_finished)
def _add_result(entry: Entry, **kwargs: Any) -> None:
    if entry.race.series.club_url and (event := Event.objects.filter(race=entry.race).first()):
        for attempt in _attempts(Entry.objects.filter(pk=entry.pk)):
            results.add(event, attempt)


@receiver(race_signals.race_ended)
def _close_event(race: Race, **kwargs: Any) -> None:
    if race.series.club_url and (event := Event.objects.filter(race=race).first()):
        if race.start == Start.COMMON:
            results.derive(event)
        Event.objects.filter(pk=event.pk).open().update(closes_at=race.ended_at)
        news.refresh(event.club_id)


@receiver(race_signals.race_repeated)
def _add_event(race: Race, **kwargs: Any) -> None:
    """The next race of a club's series is an event of its own."""
    if race.series.club_url and (earlier := _events_of(race.series_id).first()):
        event = Event.objects.create(
            club_id=earlier.club_id,
            season=season_for(earlier.club_id, timezone.localdate()),
            kind=earlier.kind,
            closes_at=timezone.now() + _TIME_TO_START,
            race=race,
        )
        news.announce(event)


@receiver(race_signals.removals_changed)
def _follow_removals(series: Series, **kwargs: Any) -> None:
    """A racer whom a host removes from a race has no result in it, until they are let back in."""
    events = list(_events_of(series.pk)) if series.club_url else []
    if not events:
        return
    lock_seasons(events[0].club_id)
    removed = ClubRacer.objects.filter(racer__series=series, racer__status=races.Status.REMOVED)
    for event in events:
        event.results.filter(member__in=removed.values("member")).delete()
        results.derive(event)
    points.recount(events[0].club_id)


@receiver([signals.member_joined, signals.member_renamed, signals.member_gone])
def follow_member(member: Member, **kwargs: Any) -> None:
    """Someone who has gone loses their way into the club's races, and gets it back on return."""
    racers = Racer.objects.filter(in_club__member=member)
    if not racers.exists():
        return
    if member.is_present:
        writer.set_person(racers, member.name, member.player_id)
    else:
        writer.set_person(racers, "", None)  # A race words a missing name for each reader.


@receiver(signals.hosts_changed)
def _follow_hosts(club: Club, **kwargs: Any) -> None:
    writer.refresh(Series.objects.filter(pk__in=club.events.values("race__series")))
