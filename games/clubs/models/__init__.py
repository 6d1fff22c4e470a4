from games.clubs.models.events import KINDS, Attempt, ClubRacer, Event, EventKind, Result
from games.clubs.models.members import Club, Member, Status
from games.clubs.models.seasons import Season, Standing

__all__ = [
    "KINDS",
    "Attempt",
    "Club",
    "ClubRacer",
    "Event",
    "EventKind",
    "Member",
    "Result",
    "Season",
    "Standing",
    "Status",
]
