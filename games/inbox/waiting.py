"""What is waiting for a player. Nothing is stored: each app derives it from its own tables."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum

from games.inbox.models import Block
from games.realtime.database import poll
from games.realtime.process import this_process

TOPIC = "inbox"
"""Its news is the ids of the players whose items have changed, joined by commas."""


class Kind(StrEnum):
    """Items are listed in this order."""

    TURN = "turn"
    CHALLENGE = "challenge"
    RESULT = "result"
    EVENT = "event"


@dataclass(frozen=True)
class Item:
    """One thing that waits for a player.

    Its words are plain text in the active language. They may appear on a locked phone, so they
    must hold nothing that is hidden in the game.
    """

    player_id: int
    kind: Kind
    url: str
    """The page that deals with it. No two items of a player have the same."""
    title: str
    """Such as "Your turn against Ada"."""
    detail: str = ""
    """Such as "Versus"."""
    sender_id: int | None = None
    """The person whom it comes from, and whom the player can block."""
    sender_name: str = ""
    """The name that the player knows them by, if it isn't their account's."""
    time_left: timedelta | None = None
    warn_at: timedelta | None = None
    """A second notice is pushed when the time left has fallen to this."""


Source = Callable[[Collection[int]], Iterable[Item]]
"""Gives the items of the players with these ids. Every page calls it, so it must be quick."""

_sources: list[Source] = []


def source(function: Source) -> Source:
    """A decorator with which an app adds its items. Import its module in the app's `ready`."""
    _sources.append(function)
    return function


def players_in(sql: str, player_ids: Collection[int], *parameters: object) -> set[int]:
    """The ids that a query in plain SQL gives. `{ids}` in it stands for the players' ids.

    Most players have nothing waiting. A source that begins with this saves their pages the
    millisecond or more that the ORM takes to build a query.
    """
    ids = ", ".join(f"{player_id:d}" for player_id in player_ids)
    return set(poll(sql.format(ids=ids), *parameters)) if ids else set()


def items_by_player(player_ids: Collection[int]) -> dict[int, list[Item]]:
    """Each player's items, the most pressing first."""
    items = [item for find in _sources for item in find(player_ids)]
    found = defaultdict(list)
    for item in sorted(_without_blocked(items), key=_urgency):
        found[item.player_id].append(item)
    return {player_id: found[player_id] for player_id in player_ids}


def items_of(player_id: int) -> list[Item]:
    return items_by_player([player_id])[player_id]


def changed(*player_ids: int) -> None:
    """Update these players' open pages after the commit. It makes no query."""
    if player_ids:
        this_process().hub.publish(TOPIC, ",".join(map(str, player_ids)))


def _without_blocked(items: list[Item]) -> list[Item]:
    """A turn stays in the list even after a block, because its clock goes on running."""
    from_people = [item for item in items if item.sender_id and item.kind != Kind.TURN]
    if not from_people:
        return items
    blocks = Block.objects.filter(player__in={item.player_id for item in from_people})
    pairs = set(blocks.values_list("player", "blocked"))
    hidden = {item for item in from_people if (item.player_id, item.sender_id) in pairs}
    return [item for item in items if item not in hidden]


def _urgency(item: Item) -> tuple[int, timedelta]:
    return list(Kind).index(item.kind), timedelta.max if item.time_left is None else item.time_left
