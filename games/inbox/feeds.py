"""Keeps the badge and the list on a player's open pages up to date."""

import time
from collections.abc import Sequence

from django.template.loader import render_to_string

from games.inbox import database, notices, waiting
from games.inbox.waiting import Item
from games.realtime.process import Process
from games.realtime.sockets.base import Socket
from games.realtime.sockets.broadcaster import Broadcaster

_REFRESH_SECONDS = 60
"""An item can expire, and news of a change can be lost."""


class Feed:
    """The inbox's messages on one socket.

    If the socket's address has `list=home` or `list=inbox`, they include that page's list.
    """

    def __init__(self, socket: Socket, player_id: int) -> None:
        self.player_id, self.language = player_id, socket.language
        self.due_at = 0.0
        self._socket = socket
        self._urls: list[str] = []

    def describe(self, items: Sequence[Item]) -> dict[str, object]:
        self._urls = [item.url for item in items]
        page = self._socket.query.get("list")
        context = {"items": items, "offers_blocks": page == "inbox"}
        html = render_to_string("inbox/items.html", context) if page else ""
        return {"urls": self._urls, "html": html}

    async def show(self, description: dict[str, object]) -> None:
        await self._socket.signal("waiting", **description)

    async def mark_seen(self, url: object) -> None:
        if url in self._urls:
            await database.thread.call(notices.mark_seen, self.player_id, str(url))


class FeedBroadcaster(Broadcaster[Feed]):
    """It reads only the feeds that are due, so a quiet second costs no query."""

    interval_seconds = 1

    def __init__(self, process: Process) -> None:
        super().__init__(process)
        self._database = database.thread
        process.hub.subscribe(waiting.TOPIC, self._note_change)

    def read(self, sockets: list[Feed]) -> dict[Feed, dict[str, object]]:
        now = time.monotonic()
        due = [feed for feed in sockets if feed.due_at <= now]
        if not due:
            return {}
        for feed in due:
            feed.due_at = now + _REFRESH_SECONDS
        items = waiting.items_by_player({feed.player_id for feed in due})
        return {feed: feed.describe(items[feed.player_id]) for feed in due}

    async def _note_change(self, news: str) -> None:
        player_ids = set(map(int, news.split(",")))
        for feed in self.sockets:
            if feed.player_id in player_ids:
                feed.due_at = 0
                self.changed.set()
