"""Events with chosen scores, and the tables that they give."""

import re
from datetime import timedelta

from django.utils import timezone

from games.clubs.events import results
from games.clubs.models import Attempt, Event, Standing
from games.clubs.seasons.dates import season_for


def scored(club, scores=(), **fields):
    """An open race that nobody runs. `scores` are by member."""
    season = season_for(club.pk, timezone.localdate())
    fields = {"kind": "open_race", "closes_at": timezone.now() + timedelta(days=1)} | fields
    event = Event.objects.create(club=club, season=season, **fields)
    for member, score in dict(scores).items():
        results.add(event, Attempt(member.pk, score))
    return event


def stored_tables(club):
    standings = Standing.objects.filter(season__club=club)
    return set(standings.values_list("season", "member", "points", "played"))


def shown_table(client, path):
    """Each row of `#season`, as its name and its points."""
    html = client.get(path).text.partition('id="season"')[2].partition("</table>")[0]
    rows = re.findall(r'<tr data-points="(\d+)".*?<bdi>(.*?)</bdi>', html)
    return [(name, int(points)) for points, name in rows]
