"""The sockets of race pages, and the task that keeps each series' pages up to date.

That task reads the database once a second for all of a series' sockets in this process, so a move
tells nobody, and lost news needs no handling of its own.
"""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from django.utils import translation

from games.races import parts, snapshot, writer
from games.races.models import Phase, Series
from games.races.snapshot import Snapshot
from games.realtime.database import DatabaseDown
from games.realtime.process import Process
from games.realtime.sockets import Socket

logger = logging.getLogger(__name__)

_PAUSE_SECONDS = 1
_SHORTEST_PAUSE_SECONDS = 0.2
_DRIFT_MS = 250
"""A page's clock is set again once it is this far out, as it is after an outage."""


class Update(NamedTuple):
    """What one page should show."""

    parts: dict[str, Any]
    run_id: int | None
    """The run that the page plays, if any."""
    revision: str | None
    """The series', unless moves change the parts too."""
    board: str = ""


class RaceSocket(Socket):
    """Anyone may connect. Those who aren't in the race are told only to reload their page."""

    run_id: int | None = None
    _state: object = None
    _zero_at = 0.0

    def admit(self) -> bool:
        self.series_id = int(self.scope["url_route"]["kwargs"]["series_id"])
        self.topic = f"series {self.series_id}"
        query = dict(parse_qsl(self.scope["query_string"].decode("latin1")))
        self.only_watches, self._page_revision = "watch" in query, query.get("revision", "")
        return True

    async def opened(self) -> None:
        self._sent: dict[str, str] = {}
        self.process.service(Broadcaster).add(self)
        await self.tick()

    async def received(self, message: dict[str, Any]) -> None:
        await self.signal("refused", reason="A race takes no messages. Moves go to /play/.")

    async def closed(self) -> None:
        self.process.service(Broadcaster).remove(self)

    async def show(self, update: Update | None) -> None:
        """Send what differs from what this page has."""
        # A page plays one run for as long as it lasts, so it ends with that run.
        if update is None or self.run_id not in (None, update.run_id):
            await self.signal("reload")
            return
        if update.revision == self._page_revision:
            self._sent = update.parts
        news = "".join(html for id_, html in update.parts.items() if html != self._sent.get(id_))
        self._sent, self.run_id = update.parts, update.run_id
        if update.board or news:
            await self.send_text(update.board + news)

    async def set_clock(self, shown: Snapshot) -> None:
        clock = self.process.clock
        ms_left, is_stopped = shown.ms_left(clock.now_for_display()), clock.is_stopped()
        state, now = (shown.race.phase, self.run_id, is_stopped), time.monotonic() * 1000
        if state != self._state or abs(max(0, self._zero_at - now) - ms_left) > _DRIFT_MS:
            self._state, self._zero_at = state, now + ms_left
            await self.signal(
                "state", phase=shown.race.phase, run=self.run_id, ms=ms_left, stopped=is_stopped
            )


class _Audience:
    """One series' sockets in this process."""

    def __init__(self, process: Process, series_id: int) -> None:
        self._process, self._series_id = process, series_id
        self._shown: Snapshot | None = None
        self._served: set[RaceSocket] = set()
        self.sockets: set[RaceSocket] = set()
        self.changed = asyncio.Event()
        self.task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        while True:
            self.changed.clear()
            started = time.monotonic()
            try:
                await self._send(tuple(self.sockets))
            except Exception:
                logger.exception("The pages of series %s could not be updated.", self._series_id)
            # A crowd that joins all at once must leave the database thread time for other work.
            spent = time.monotonic() - started
            if not (self._shown and self._shown.race.phase == Phase.COUNTDOWN):
                rest = max(_SHORTEST_PAUSE_SECONDS, 4 * spent)
                await asyncio.sleep(min(rest, _PAUSE_SECONDS - spent))
            with suppress(TimeoutError):
                pause = started + _PAUSE_SECONDS - time.monotonic()
                await asyncio.wait_for(self.changed.wait(), max(pause, 0.01))

    async def _send(self, sockets: Sequence[RaceSocket]) -> None:
        updates = {}
        with suppress(DatabaseDown):
            updates = await self._process.database.call(self._read, sockets)
        for socket in sockets:
            if socket in updates:
                await socket.show(updates[socket])
            if self._shown and socket in self._served:
                await socket.set_clock(self._shown)

    def _read(self, sockets: Sequence[RaceSocket]) -> dict[RaceSocket, Update | None]:
        served = self._served.intersection(sockets) if self._is_up_to_date() else set()
        shown = self._shown if served else snapshot.latest(self._series_id)
        updates = {socket: _update(shown, socket) for socket in sockets if socket not in served}
        _add_boards(updates)
        self._shown = shown
        self._served = served | {socket for socket, update in updates.items() if update}
        return updates

    def _is_up_to_date(self) -> bool:
        race = self._shown and self._shown.race
        if not race or race.phase == Phase.RUNNING:
            return False
        return Series.objects.filter(pk=race.series_id, revision=race.series.revision).exists()


def _update(shown: Snapshot | None, socket: RaceSocket) -> Update | None:
    viewer = shown and socket.player and shown.viewer(socket.player.pk, socket.only_watches)
    if not (shown and viewer):
        return None
    run_id = viewer.row.run_id if viewer.plays and viewer.row else None
    revision = None if shown.race.phase == Phase.RUNNING else str(shown.race.series.revision)
    with translation.override(socket.language):
        return Update(parts.parts(shown, viewer), run_id, revision)


def _add_boards(updates: dict[RaceSocket, Update | None]) -> None:
    """Each racer's page is sent its board once. From then on, the replies to its moves bring it."""
    lacking = [
        (socket, update, update.run_id)
        for socket, update in updates.items()
        if update and update.run_id and update.run_id != socket.run_id
    ]
    boards = {}
    for language in {socket.language for socket, *_ in lacking}:
        run_ids = [run_id for socket, _, run_id in lacking if socket.language == language]
        with translation.override(language):
            boards[language] = parts.boards(run_ids)
    for socket, update, run_id in lacking:
        updates[socket] = update._replace(board=boards[socket.language].get(run_id, ""))


class Broadcaster:
    def __init__(self, process: Process) -> None:
        self._process = process
        self._audiences: dict[int, _Audience] = {}
        process.hub.subscribe(writer.TOPIC, self._note_change)

    def add(self, socket: RaceSocket) -> None:
        if socket.series_id not in self._audiences:
            self._audiences[socket.series_id] = _Audience(self._process, socket.series_id)
        self._audiences[socket.series_id].sockets.add(socket)

    def remove(self, socket: RaceSocket) -> None:
        if audience := self._audiences.get(socket.series_id):
            audience.sockets.discard(socket)
            if not audience.sockets:
                self._audiences.pop(socket.series_id).task.cancel()

    async def _note_change(self, series_id: str) -> None:
        if audience := self._audiences.get(int(series_id)):
            audience.changed.set()
