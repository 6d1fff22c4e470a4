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


_LABELS = {
    GoalKind.TILE: "Tile {tile}",
    GoalKind.SCORE: "{count} points",
    GoalKind.TILES: "{count} × {tile}",
    GoalKind.MERGES: "{tile}+{tile} ×{count}",
    GoalKind.COMBO: "Combo ×{count}",
}

_TASKS = {
    GoalKind.TILE: "Build a tile of {tile} or more.",
    GoalKind.SCORE: "Score {count} points.",
    GoalKind.TILES: "Have {count} tiles of {tile} on the board at once.",
    GoalKind.MERGES: "Merge a pair of {tile}s {times}.",
    GoalKind.COMBO: "Merge two or more pairs in one move, {times}.",
}


@dataclass(frozen=True, slots=True)
class Goal:
    kind: GoalKind
    tile: int = 0
    """The tile that the goal names; 0 for a score or a combo."""
    count: int = 0
    """How many points, tiles, merges or combos; 0 for a single tile."""

    def __str__(self) -> str:
        return _LABELS[self.kind].format(tile=self.tile, count=self.count)

    @property
    def task(self) -> str:
        """The goal as a sentence."""
        times = "once" if self.count == 1 else f"{self.count} times"
        return _TASKS[self.kind].format(tile=self.tile, count=self.count, times=times)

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
