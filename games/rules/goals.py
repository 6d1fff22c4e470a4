"""The five kinds of goal, and how far a run has come towards one."""

from dataclasses import dataclass
from enum import StrEnum

from games.rules.board import Cells


class GoalKind(StrEnum):
    TILE = "tile"
    SCORE = "score"
    TILES = "tiles"
    MERGES = "merges"
    COMBO = "combo"

    @property
    def names_a_tile(self) -> bool:
        return self in (GoalKind.TILE, GoalKind.TILES, GoalKind.MERGES)

    @property
    def least_count(self) -> int:
        """The smallest count that makes sense; 0 for a kind that has no count."""
        return {GoalKind.TILE: 0, GoalKind.TILES: 2}.get(self, 1)


@dataclass(frozen=True, slots=True)
class Goal:
    kind: GoalKind
    tile: int = 0
    """The tile that the goal names; 0 for a score or a combo."""
    count: int = 0
    """How many points, tiles, merges or combos; 0 for a single tile."""

    @property
    def target(self) -> int:
        return self.tile if self.kind is GoalKind.TILE else self.count

    def tally(self, fusions: tuple[int, ...]) -> int:
        """What one move adds to a goal that is counted over the whole run."""
        if self.kind is GoalKind.MERGES:
            return fusions.count(2 * self.tile)
        return int(self.kind is GoalKind.COMBO and len(fusions) >= 2)

    def progress(self, cells: Cells, score: int, tally: int) -> int:
        """How much of the target is reached."""
        match self.kind:
            case GoalKind.TILE:
                return max(cells)
            case GoalKind.SCORE:
                return score
            case GoalKind.TILES:
                return cells.count(self.tile)
            case GoalKind.MERGES | GoalKind.COMBO:
                return tally
