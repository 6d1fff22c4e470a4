"""Playing the games of a series in several processes at once."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing.connection import Connection
from typing import TypeVar

from games.bots.arena.entrants import BotError

_T = TypeVar("_T")


def play_all(games: Sequence[Callable[[], _T]], processes: int) -> Generator[_T, None, None]:
    """The results, in order. Closing the generator ends the games that are still being played."""
    if processes == 1:
        yield from (game() for game in games)
        return
    context = multiprocessing.get_context("spawn")
    watched, held = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(min(processes, len(games)), context, _prepare, (watched,))
    with pool, watched, held:
        try:
            for future in [pool.submit(game) for game in games]:
                yield future.result()
        except BrokenExecutor:
            raise BotError("A process died in the middle of a game.") from None


def _prepare(watched: Connection) -> None:
    sys.stdout = sys.stderr  # What a bot prints must not spoil the report.
    # Ctrl-C is for the arena to handle. Programs would inherit SIG_IGN.
    signal.signal(signal.SIGINT, lambda *_: None)
    threading.Thread(target=_exit_when_closed, args=(watched,), daemon=True).start()


def _exit_when_closed(watched: Connection) -> None:
    """The arena holds the pipe's other end until it has finished, failed or been killed."""
    watched.poll(None)
    os._exit(0)
