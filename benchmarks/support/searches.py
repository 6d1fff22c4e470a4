"""Keeps a site's bots and its coach at work, as the pages of their players would."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

from benchmarks.figures import Failure
from benchmarks.support.browser import Browser
from benchmarks.support.tables import open_socket
from tests.matches.live.client import Table

_POLL_SECONDS = 0.5
_START_SECONDS = 120


@asynccontextmanager
async def under_way(
    url: str, practice: Sequence[dict[str, Any]], finished: Sequence[dict[str, Any]]
) -> AsyncIterator[None]:
    """The block begins once every bot has played. A review is running for the whole of it."""
    begun = [asyncio.Event() for _ in range(len(practice) + 1)]
    tasks = [asyncio.create_task(_review(url, finished, begun[-1]))]
    for player, has_played in zip(practice, begun, strict=False):
        tasks.append(asyncio.create_task(_face_bots(url, player, has_played)))
    try:
        waits = [asyncio.create_task(event.wait()) for event in begun]
        _, late = await asyncio.wait(waits, timeout=_START_SECONDS)
        if not late:
            yield
        for task in tasks:
            if task.done():
                raise Failure(f"the bot matches or the reviews ended early: {task.exception()!r}")
        if late:
            raise Failure("a bot or the coach never began.")
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def _face_bots(url: str, player: dict[str, Any], has_played: asyncio.Event) -> None:
    """The bot can win before a measurement ends, so each player has further matches waiting."""
    for match_id in player["matches"]:
        await _face_bot(url, match_id, player["session"], has_played)


async def _face_bot(url: str, match_id: str, session: str, has_played: asyncio.Event) -> None:
    """End every turn at once, so that it is nearly always the bot's."""
    async with open_socket(url, match_id, session) as socket:
        async for frame in socket:
            if frame[:1] == "{":
                continue
            table = Table(frame)
            if table.pulse.get("by") == 1:
                has_played.set()
            if table.turn == "over":
                return
            if table.turn == "you":
                await socket.send(f'{{"do": "act", "action": "end", "version": {table.version}}}')


async def _review(url: str, runs: Sequence[dict[str, Any]], has_begun: asyncio.Event) -> None:
    with Browser(url) as browser:
        for run in runs:
            address = f"/reviews/{run['run']}/", run["session"]
            page = await asyncio.to_thread(browser.post, *address)
            while "<progress" in page.text:
                if 'value="0"' not in page.text:
                    has_begun.set()
                await asyncio.sleep(_POLL_SECONDS)
                page = await asyncio.to_thread(browser.poll, *address)
            if 'class="verdict' not in page.text:
                raise Failure(f"a review failed:\n{page.text}")
