from games.records.models.links import ReplayLink
from games.records.models.reviews import Review

__all__ = ["ReplayLink", "Review"]
