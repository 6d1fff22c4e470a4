"""An event's results, as its page shows them."""

from typing import NamedTuple

from games.clubs.models import Event, Member
from games.races.standings import places


class Row(NamedTuple):
    place: int
    name: str
    text: str
    points: int
    is_own: bool
    run_id: int | None
    """Of a replay that the viewer may watch."""


def rows_of(event: Event, viewer: Member) -> list[Row]:
    results = list(event.results.select_related("member").order_by("-score", "pk"))
    rows = []
    for place, result in zip(places([each.score for each in results]), results, strict=True):
        member, text = result.member, event.event_kind.describe(result.score)
        may_watch = member == viewer or (viewer.is_host and member.is_present)
        run_id = result.run_id if may_watch else None
        rows.append(Row(place, str(member), text, result.points, member == viewer, run_id))
    return rows
