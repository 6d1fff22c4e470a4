from games.clubs.models.events import KINDS, Attempt, ClubRacer, Event, EventKind, Result
from games.clubs.models.leagues import Entrant, Fixture, League, Stage
from games.clubs.models.members import Club, Member, Status
from games.clubs.models.seasons import Season, Standing

__all__ = [
    "KINDS",
    "Attempt",
    "Club",
    "ClubRacer",
    "Entrant",
    "Event",
    "EventKind",
    "Fixture",
    "League",
    "Member",
    "Result",
    "Season",
    "Stage",
    "Standing",
    "Status",
]
