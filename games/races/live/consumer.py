"""The socket of a race's page. It only sends."""

import time
from typing import Any

from accounts.security.limits import Limit, LimitReached
from games.races import access
from games.races.live.broadcaster import Broadcaster, Update
from games.races.screen.page import BLANK, Page
from games.races.screen.snapshot import Snapshot
from games.realtime.sockets import handshake
from games.realtime.sockets.base import Socket

_OPENED = Limit("race sockets", count=60, seconds=60)
"""Each new socket can be sent a whole page."""
_DRIFT_MS = 250
"""A page's clock is set again once it is this far out, as it is after an outage."""


class RaceSocket(Socket):
    """For the host and for those who have joined, even if they have since been removed."""

    needs_player = True
    entry_id: int | None = None
    """The entry whose board the page has been sent."""
    _sent: Page = BLANK
    _shown: Snapshot | None = None
    _state: object = None
    _zero_at = 0.0

    def admit(self) -> bool:
        self.series_id = int(self.scope["url_route"]["kwargs"]["series_id"])
        if not (self.player and access.is_known_to(self.series_id, self.player)):
            return False
        try:
            _OPENED.spend(self.player.pk)
        except LimitReached:
            return False
        self.topic = f"series {self.series_id}"
        query = handshake.query_of(self.scope)
        self.only_watches, self.only_listens = "watch" in query, "listen" in query
        self._page_revision = query.get("revision", "")
        return True

    async def opened(self) -> None:
        self.process.service(Broadcaster).add(self)
        await self.tick()

    async def received(self, message: dict[str, Any]) -> None:
        await self.signal("refused", reason="A race takes no messages. Moves go to /play/.")

    async def sync(self) -> None:
        self._state = None
        if self._shown:
            await self.set_clock(self._shown)

    async def closed(self) -> None:
        self.process.service(Broadcaster).remove(self)

    async def show(self, update: Update | None) -> None:
        """Send what differs from what this page has."""
        # A page plays one board for as long as it lasts, so it ends with that board.
        if update is None or self.entry_id not in (None, update.entry_id):
            await self.signal("reload")
            return
        is_shown = update.revision == self._page_revision
        news = "" if is_shown else update.page.changes_since(self._sent)
        self._sent, self.entry_id = update.page, update.entry_id
        if update.board:
            news = update.board + news
        if news:
            await self.send_text(news)

    async def set_clock(self, shown: Snapshot) -> None:
        self._shown = shown
        clock, race = self.process.clock, shown.race
        ms_left, is_stopped = shown.ms_left(clock.now_for_display()), clock.is_stopped()
        state, now = (race.pk, race.phase, self.entry_id, is_stopped), time.monotonic() * 1000
        if state != self._state or abs(max(0, self._zero_at - now) - ms_left) > _DRIFT_MS:
            self._state, self._zero_at = state, now + ms_left
            await self.signal(
                "state", phase=race.phase, entry=self.entry_id, ms=ms_left, stopped=is_stopped
            )
