"""The terms of a solo game: everything but the seed that decides how it plays."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from games.rules.board import Cells
from games.rules.chance import NewTile
from games.rules.goals import Goal, GoalKind

_FORMAT = 1
_FORMAT_WITH_BROWSER_TILES = 2


class BrowserTiles(NamedTuple):
    """The tiles that a browser chose for itself, when it was offline and knew no more."""

    after: int
    """The number of moves that the run's own seed deals tiles for."""
    seed: str


@dataclass(frozen=True, slots=True)
class Terms:
    side: int
    goal: Goal | None = None
    """None for an endless game, which has no limit and no stars either."""
    limit: int = 0
    two_stars: int = 0
    """The moves that must be left for two stars."""
    three_stars: int = 0
    opening: Cells = ()
    """Empty to take the opening board from the seed."""
    first_tiles: tuple[NewTile, ...] = ()
    """The tiles that follow the first moves, in place of the seed's."""
    # Tickets that wait in browsers hold a digest of the terms' repr, so that must not change.
    browser_tiles: BrowserTiles | None = field(default=None, repr=False)

    def stars(self, moves_made: int) -> int:
        """The stars for a clear on this move."""
        left = self.limit - moves_made
        return 0 if left < 0 else 1 + (left >= self.two_stars) + (left >= self.three_stars)

    def dump(self) -> dict[str, Any]:
        goal = self.goal
        stored: dict[str, Any] = {
            "format": _FORMAT,
            "side": self.side,
            "goal": goal and {"kind": goal.kind.value, "tile": goal.tile, "count": goal.count},
            "limit": self.limit,
            "two_stars": self.two_stars,
            "three_stars": self.three_stars,
            "opening": list(self.opening),
            "first_tiles": [list(tile) for tile in self.first_tiles],
        }
        if self.browser_tiles:
            stored["format"] = _FORMAT_WITH_BROWSER_TILES
            stored["browser_tiles"] = self.browser_tiles._asdict()
        return stored

    @classmethod
    def load(cls, stored: dict[str, Any]) -> Self:
        if stored["format"] not in (_FORMAT, _FORMAT_WITH_BROWSER_TILES):
            raise ValueError(f"Terms in format {stored['format']} need a newer Tiledeck.")
        goal, browser_tiles = stored["goal"], stored.get("browser_tiles")
        return cls(
            side=stored["side"],
            goal=goal and Goal(GoalKind(goal["kind"]), goal["tile"], goal["count"]),
            limit=stored["limit"],
            two_stars=stored["two_stars"],
            three_stars=stored["three_stars"],
            opening=tuple(stored["opening"]),
            first_tiles=tuple(NewTile(*tile) for tile in stored["first_tiles"]),
            browser_tiles=browser_tiles and BrowserTiles(**browser_tiles),
        )
