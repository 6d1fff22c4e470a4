"""A season's table, as it is shown."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import FilteredRelation, Q

from accounts.names import FORMER_MEMBER
from games.clubs.models import Member, Season, Status
from games.races.standings import places

WHOLE_CLASS = 36
"""A table of up to this many rows is always shown whole."""
TOP = 10


class Row(NamedTuple):
    place: int
    member_id: int
    name: str
    points: int
    played: int
    is_present: bool


def rows_of(season: Season, *, with_newcomers: bool) -> list[Row]:
    """Everyone who has played in the season, the leader first, in one query.

    `with_newcomers` adds the members who have yet to play.
    """
    members = Member.objects.filter(club=season.club_id).annotate(
        own=FilteredRelation("standings", condition=Q(standings__season=season.pk))
    )
    former = str(FORMER_MEMBER)
    found = sorted(
        (-(points or 0), status != Status.IN, name.casefold(), pk, name, played or 0)
        for pk, name, status, points, played in members.values_list(
            "pk", "name", "status", "own__points", "own__played"
        )
        if played or (with_newcomers and status == Status.IN)
    )
    return [
        Row(place, pk, former if is_gone else name, -minus_points, played, not is_gone)
        for place, (minus_points, is_gone, _, pk, name, played) in zip(
            places([-row[0] for row in found]), found, strict=True
        )
    ]


def shortened(rows: Sequence[Row], viewer: Member) -> Sequence[Row]:
    """The top of a long table, and the viewer's own row."""
    if len(rows) <= WHOLE_CLASS:
        return rows
    return [*rows[:TOP], *(row for row in rows[TOP:] if row.member_id == viewer.pk)]
