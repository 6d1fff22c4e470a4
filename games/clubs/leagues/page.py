"""What a league shows on its event's page."""

from typing import Any

from django.urls import reverse

from games.clubs import refreshing
from games.clubs.leagues import table, words
from games.clubs.models import League, Member
from games.matches import registry
from games.rules.leagues import MOST_PLAYERS


def context(league: League, viewer: Member) -> dict[str, Any]:
    rows, event = table.rows_of(league), league.event
    found = {
        "club": viewer.club,
        "event": event,
        "league": league,
        "game": registry.get(league.game),
        "clock": words.clock(league.minutes),
        "rows": rows,
        "own": next((row for row in rows if row.entrant.member_id == viewer.pk), None),
        "free_places": MOST_PLAYERS - len(rows) if event.is_open else 0,
        "removable": [row.entrant for row in rows if row.may_withdraw],
        "others": viewer.club.members.present().exclude(league_places__league=league),
    }
    url = reverse("clubs:league_matches", args=[viewer.club_id, league.pk])
    return found | refreshing.part("clubs/leagues/matches.html", found, url)
