"""The task that acts on a game's deadlines, whether or not anybody is connected.

Every server runs one for matches and one for races. Several may find the same game overdue, so
the game's writer must check the deadline again under its lock.
"""

import logging
from collections.abc import Callable
from typing import TypeVar

from games.realtime.database import DatabaseDown
from games.realtime.process import this_process
from games.realtime.repeating import every

logger = logging.getLogger(__name__)

_Id = TypeVar("_Id")
_T = TypeVar("_T")

_PAUSE_SECONDS = 0.25


async def run(
    kind: str,
    find_overdue: Callable[[int], list[_Id]],
    enforce: Callable[[_Id], _T],
    afterwards: Callable[[_T], None] | None = None,
) -> None:
    """Call `enforce` with each id that `find_overdue` returns for the time on the site's clock.

    Both run on a database thread. `afterwards` gets the result of `enforce`, on the event loop.
    `kind` says in the log what the ids belong to.
    """
    database, clock = this_process().database, this_process().clock

    async def enforce_deadlines() -> None:
        for game_id in await database.call(lambda: find_overdue(clock.now())):
            try:
                result = await database.call(enforce, game_id)
                if afterwards:
                    afterwards(result)
            except DatabaseDown:
                raise
            except Exception:  # One broken game must not stop the clocks of the rest.
                logger.exception("The deadline of %s %s could not be enforced.", kind, game_id)

    await every(_PAUSE_SECONDS, enforce_deadlines)
