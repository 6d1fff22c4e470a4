"""What a member reads about one event, in a list or at the top of its page."""

from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from django.urls import reverse
from django.utils import timezone
from django.utils.dateformat import format as format_date
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.clubs.events.races import LiveRace
from games.clubs.models import Event, Member, Result
from games.races.models import Phase
from games.rules import daily


class Action(NamedTuple):
    """The one button beside an event."""

    label: str
    url: str
    is_due: bool = True
    is_post: bool = False
    is_hosts: bool = False
    """It leads to the screen from which a host runs a live race."""


class Line:
    def __init__(self, event: Event, viewer: Member, own: Result | None, played: int) -> None:
        """Today's Daily Board is an unsaved event until it has a result."""
        self.event, self.own, self._viewer, self._played = event, own, viewer, played
        self._kind = event.event_kind
        self.id = str(event.pk or "daily")
        self.url = event.get_absolute_url() if event.pk else self._kind.play_url(event)

    @cached_property
    def details(self) -> str:
        count = self._played
        played = ngettext("%(count)s result", "%(count)s results", count) % {"count": count}
        label = self._kind.label if self.event.name else ""
        return " · ".join(
            map(str, filter(None, [label, self._kind.terms(self.event), count and played]))
        )

    @property
    def own_text(self) -> str:
        return self._kind.describe(self.own.score) if self.own else ""

    @property
    def closing(self) -> str:
        event = self.event
        if event.is_open and event.kind == LiveRace.key:
            is_waiting = event.race and event.race.phase == Phase.WAITING
            return _("Starts when the host is ready") if is_waiting else _("Under way")
        closes_at = event.closes_at
        if event.is_open and event.day == daily.day_of(timezone.now()):
            closes_at = daily.next_board_at(event.day)  # After that, nobody can begin it.
        sentence = _("Open until %(time)s") if event.is_open else _("Closed on %(time)s")
        return SafeString(sentence % {"time": _time(closes_at)})

    @cached_property
    def action(self) -> Action | None:
        event, kind = self.event, self._kind
        if not event.is_open or (event.day and event.day != daily.day_of(timezone.now())):
            return None
        is_live = event.kind == LiveRace.key
        if is_live and self._viewer.is_host:
            return Action(_("Run the race"), kind.host_url(event), is_hosts=True)
        is_due = not (self.own or self._viewer.is_host)
        if kind.template:
            return Action(pgettext("button: open an event", "Open"), self.url, is_due)
        if self.own:
            return Action(_("Retry"), kind.play_url(event), is_due) if kind.keeps_best else None
        label = _("Join") if is_live else _("Play")
        if url := kind.play_url(event):
            return Action(label, url, is_due)
        return Action(label, reverse("clubs:enter", args=[event.club_id, event.pk]), is_due, True)


def _time(moment: datetime) -> SafeString:
    """closing-time.js puts it into the reader's own zone."""
    day = format_date(moment, _("j F"))
    return format_html(
        '<time datetime="{}">{}, {} UTC</time>', moment.isoformat(), day, f"{moment:%H:%M}"
    )
