"""The socket of a race's page. It only sends, since moves are posted to /play/ as in solo play.

Its address may have these parameters:

- `revision`: the revision of the series that the page already shows.
- `race`: the number of the open race that the page shows. Without it, the page follows the latest.
- `watch`: a host who also races wants the host's screen, and not their own board.
- `listen`: a removed racer's page wants no HTML, only to hear when they are let back in.
"""

import time
from typing import Any

from accounts.security.limits import Limit, LimitReached
from games.races import access
from games.races.live.broadcaster import RaceBroadcaster
from games.races.live.updates import Update
from games.races.screen.page import BLANK, Page
from games.races.screen.snapshot import Snapshot
from games.realtime.sockets.base import Socket

_NEW_SOCKETS = Limit("race sockets", count=60, seconds=60)
"""New sockets are limited because each may have to be sent a whole page."""
_DRIFT_MS = 250
"""A page's clock is set again once it is wrong by this much, such as after an outage."""


def presence_topic(series_id: int) -> str:
    return f"series {series_id}"


class RaceSocket(Socket):
    """For the host and for those who have joined, even if they have since been removed."""

    needs_player = True
    entry_id: int | None = None
    """The entry whose board the page has been sent."""
    _sent: Page = BLANK
    _snapshot: Snapshot | None = None
    _sent_state: object = None
    _zero_at = 0.0
    """When the page's clock will show zero, in milliseconds of `time.monotonic`."""

    def admit(self) -> bool:
        self.series_id = int(self.scope["url_route"]["kwargs"]["series_id"])
        if not (self.player and access.hosts_or_has_joined(self.player, self.series_id)):
            return False
        try:
            _NEW_SOCKETS.spend(self.player.pk)
        except LimitReached:
            return False
        number = self.query.get("race", "")
        self.number = int(number) if number.isdecimal() and len(number) <= 9 else None
        self.topic = presence_topic(self.series_id)
        self.only_watches, self.only_listens = "watch" in self.query, "listen" in self.query
        return True

    async def opened(self) -> None:
        self.process.service(RaceBroadcaster).add(self)
        await self.tick()

    async def received(self, message: dict[str, Any]) -> None:
        await self.signal("refused", reason="A race takes no messages. Moves go to /play/.")

    async def sync(self) -> None:
        self._sent_state = None
        if self._snapshot:
            await self.set_clock(self._snapshot)

    async def closed(self) -> None:
        self.process.service(RaceBroadcaster).remove(self)

    async def show(self, update: Update | None) -> None:
        """Send what differs from what the page has. None means that the player is out."""
        # A page's script can play only one board, so the page reloads when that race is over.
        # An open race's page stays, and shows the table in place of the board.
        if update is None or (self.entry_id not in (None, update.entry_id) and not self.number):
            await self.signal("reload")
            return
        page_has_it = update.revision == self.query.get("revision", "")
        news = "" if page_has_it else update.page.changes_since(self._sent)
        self._sent, self.entry_id = update.page, update.entry_id
        if update.board:
            news = update.board + news
        if news:
            await self.send_text(news)

    async def set_clock(self, snapshot: Snapshot) -> None:
        """Send the phase and its time left, unless the page already has them right."""
        self._snapshot = snapshot
        clock, race = self.process.clock, snapshot.race
        phase, ms_left = snapshot.clock(clock.now_for_display(), self.entry_id)
        is_stopped = clock.is_stopped()
        state, now = (race.pk, phase, self.entry_id, is_stopped), time.monotonic() * 1000
        ms_left_on_page = max(0, self._zero_at - now)
        if state != self._sent_state or abs(ms_left_on_page - ms_left) > _DRIFT_MS:
            self._sent_state, self._zero_at = state, now + ms_left
            await self.signal(
                "state", phase=phase, entry=self.entry_id, ms=ms_left, stopped=is_stopped
            )
