"""Helpers for the tests of events."""

from datetime import timedelta

from django.utils import timezone

from games.clubs.events import writer
from games.clubs.models import KINDS


def fields_for(**chosen):
    last_day = timezone.localdate() + timedelta(weeks=1)
    return {"side": 4, "minutes": 3, "round": 1, "last_day": last_day.isoformat()} | chosen


def set_event(host, kind, **chosen):
    form = KINDS[kind].form_class(fields_for(**chosen), host=host)
    assert form.is_valid(), form.errors
    return writer.create(host.club_id, KINDS[kind], form.cleaned_data)


def scores(event):
    return {str(result.member): result.score for result in event.results.all()}


def points(club):
    return {
        str(member): sum(standing.points for standing in member.standings.all())
        for member in club.members.all()
        if member.standings.exists()
    }
