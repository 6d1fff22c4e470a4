"""A player's clubs, for the export. It leaves out other members, whose data is their own."""

from collections.abc import Iterator
from typing import Any

from django.db.models import F

from accounts.models import Player
from games.clubs.models import Entrant, Fixture, Member
from games.records import export


@export.section("clubs")
def _clubs(player: Player) -> Iterator[dict[str, Any]]:
    for member in player.memberships.select_related("club").order_by("pk"):
        standings = member.standings.order_by("season")
        racers = member.racers.order_by("pk")
        entrants = member.league_places.select_related("league__event").order_by("pk")
        yield {
            "club": member.club.name,
            "path": member.club.get_absolute_url(),
            "name": member.name,
            "status": member.status,
            "is_host": member.is_host,
            "joined_at": member.joined_at,
            "results": _results(member),
            "race_codes": list(racers.values_list("racer__series__code", flat=True)),
            "leagues": [_league(entrant) for entrant in entrants],
            "seasons": list(standings.values("points", "played", name=F("season__name"))),
        }


def _results(member: Member) -> list[dict[str, Any]]:
    return [
        {
            "kind": result.event.kind,
            "title": result.event.title,
            "opens_at": result.event.opens_at,
            "closes_at": result.event.closes_at,
            "score": result.score,
            "result": result.event.event_kind.describe(result.score),
            "points": result.points,
            "run": result.run_id,
        }
        for result in member.results.select_related("event").order_by("pk")
    ]


def _league(entrant: Entrant) -> dict[str, Any]:
    fixtures = Fixture.objects.of(entrant).order_by("pk")
    return {
        "title": entrant.league.event.title,
        "fixtures": list(fixtures.values("match", "stage", "winner", "asked_until")),
    }
