"""What a game for two must provide. Seats, clocks, the lobby and ratings are the same for all."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol

from games.bots.arena import Arena, Bot
from games.matches.replay import Replay
from games.matches.review import Reviewer
from games.matches.table.base import Table
from games.rules.for_two import Rules

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Game(Protocol):
    key: str
    """Its name in addresses and in the database."""
    name: "StrOrPromise"
    short_name: "StrOrPromise"
    """Shown where there is little room, and beside its rating."""
    minutes: tuple[int, ...]
    """The lengths of clock that players can choose from."""
    default_minutes: int
    usual_turns: int
    """The median length of a match between two Medium bots, counting both seats' turns.

    A rated match that is given up in under a third of these turns earns its winner nothing.
    """
    rules: Rules[Any]
    bots: Mapping[str, Bot]
    """By level: `easy`, `medium` and `hard`. Each must be picklable, and need no Django."""
    arena: Arena[Any] | None = None
    """What `tiledeck arena` needs to play it."""
    table: Table
    """How its matches are shown."""
    replay: Replay = Replay()
    """What it adds to a replay."""
    reviewer: Reviewer | None = None
    """How its finished matches are reviewed, if they can be."""
    urls: Sequence[Any] = ()
    """Its own pages, such as a guide. They go under /<key>/, beside the lobby and the matches."""
