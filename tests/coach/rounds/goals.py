"""Short rounds whose right moves are plain."""

from games.rules.goals import Goal, GoalKind
from games.rules.terms import Terms

THREE_SIXTY_FOURS = Terms(
    4,
    Goal(GoalKind.TILES, tile=64, count=3),
    limit=4,
    two_stars=1,
    three_stars=2,
    opening=(64, 64, 0, 32, 0, 0, 0, 16, 0, 0, 0, 16, 0, 0, 0, 0),
)
"""Up twice clears it. Left or Right merges the two 64s, and then nothing can."""
