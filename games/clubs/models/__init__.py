from games.clubs.models.events import Event, Result
from games.clubs.models.members import Club, Member, Status
from games.clubs.models.seasons import Season, Standing

__all__ = ["Club", "Event", "Member", "Result", "Season", "Standing", "Status"]
