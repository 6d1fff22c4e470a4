"""Keeps the pages of every series up to date, from the database.

Once a second, one look at the database finds the series that have changed. So a move tells nobody,
lost news needs no handling of its own, and a series in which nothing happens costs next to nothing.
"""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from django.db.models import Sum
from django.utils import translation
from django.utils.html import format_html

from games.races import writer
from games.races.models import Entry, Phase, Series
from games.races.screen import board, parts, snapshot
from games.races.screen.page import BLANK, Page
from games.races.screen.snapshot import Snapshot
from games.races.standings import Row
from games.realtime.database import DatabaseDown, revisions_of
from games.realtime.process import Process
from games.realtime.repeating import every

if TYPE_CHECKING:
    from games.races.live.consumer import RaceSocket

logger = logging.getLogger(__name__)

_PAUSE_SECONDS = 1
_SHORTEST_PAUSE_SECONDS = 0.2
_REST_FOR_WORK = 20
"""After an update, a series rests this many times as long as that took, up to the pause."""
_SENDS_IN_A_ROW = 10
"""Then other tasks get a turn, so that a match's action never waits for 200 sends."""
_DEALT = '<template data-entry="{}" data-slot="{}">{}</template>'


class Update(NamedTuple):
    """What one page should show."""

    page: Page
    entry_id: int | None = None
    """The entry whose board the page plays, if any."""
    revision: str | None = None
    """The series', unless moves change the page too."""
    board: str = ""


class _Progress(NamedTuple):
    """One of these numbers changes whenever a series' pages may have to."""

    revision: int | None
    run_versions: int


class _Audience:
    """One series' sockets in this process."""

    def __init__(self, process: Process, series_id: int) -> None:
        self._process, self._series_id = process, series_id
        self._shown: Snapshot | None = None
        self._progress: _Progress | None = None
        self._has_new_moves = False
        self._served: set[RaceSocket] = set()
        """Those that have been sent what `_shown` means for them."""
        self._following: set[RaceSocket] = set()
        """Those of the host and of the racers who are in."""
        self.sockets: set[RaceSocket] = set()
        self.changed = asyncio.Event()
        self.task = asyncio.create_task(self._run())

    def note(self, progress: _Progress) -> None:
        if progress != self._progress:
            self._progress, self._has_new_moves = progress, progress.run_versions > 0
            self.changed.set()

    async def set_clocks(self) -> None:
        # In the middle of an update, a page would hear of a phase before it has the parts for it.
        for socket in tuple(self._following):
            if self._shown and socket in self._served:
                await socket.set_clock(self._shown)

    async def _run(self) -> None:
        while True:
            await self.changed.wait()
            self.changed.clear()
            started = time.monotonic()
            try:
                await self._update()
            except Exception as error:
                self._progress = None  # The next look at the database tries again.
                if not isinstance(error, DatabaseDown):
                    logger.exception("The pages of series %s were not updated.", self._series_id)
            spent = time.monotonic() - started
            if not (self._shown and self._shown.race.phase == Phase.COUNTDOWN):
                rest = max(_SHORTEST_PAUSE_SECONDS, _REST_FOR_WORK * spent)
                await asyncio.sleep(min(rest, _PAUSE_SECONDS - spent))

    async def _update(self) -> None:
        known, self._has_new_moves = None if self._has_new_moves else self._shown, False
        shown, updates = await self._process.database.call(
            self._read, known, tuple(self.sockets), frozenset(self._served)
        )
        self._shown = shown
        self._served = self._served.intersection(self.sockets).difference(updates)
        self._following.intersection_update(self._served)
        for count, (socket, update) in enumerate(updates.items(), 1):
            if shown and update:
                await socket.show(update)
                await socket.set_clock(shown)
                self._following.add(socket)
            elif not (shown and _awaits_return(shown, socket)):
                await socket.show(None)
            self._served.add(socket)
            if count % _SENDS_IN_A_ROW == 0 and not (update and update.board):
                await asyncio.sleep(0)

    def _read(
        self,
        shown: Snapshot | None,
        sockets: Sequence["RaceSocket"],
        served: frozenset["RaceSocket"],
    ) -> tuple[Snapshot | None, dict["RaceSocket", Update | None]]:
        series = Series.objects.filter(pk=self._series_id)
        if shown and series.filter(revision=shown.race.series.revision).exists():
            sockets = [socket for socket in sockets if socket not in served]
        else:
            shown = snapshot.latest(self._series_id)
        updates: dict[RaceSocket, Update | None] = dict.fromkeys(sockets)
        for language in {socket.language for socket in sockets} if shown else ():
            assert shown
            with translation.override(language):
                updates |= _updates(shown, [each for each in sockets if each.language == language])
        return shown, updates


def _awaits_return(shown: Snapshot, socket: "RaceSocket") -> bool:
    """A removed racer's page listens, to follow them back in."""
    return bool(socket.only_listens and socket.player and shown.has_removed(socket.player.pk))


def _updates(shown: Snapshot, sockets: Sequence["RaceSocket"]) -> dict["RaceSocket", Update]:
    """For those of these sockets whose players are in, in the active language."""
    revision = None if shown.race.phase == Phase.RUNNING else str(shown.race.series.revision)
    updates: dict[RaceSocket, Update] = {}
    undealt: dict[RaceSocket, Row] = {}
    for socket in sockets:
        viewer = socket.player and shown.viewer(socket.player.pk, socket.only_watches)
        if not viewer:
            continue
        if socket.only_listens:
            updates[socket] = Update(BLANK)
            continue
        row = viewer.board
        updates[socket] = Update(parts.page(shown, viewer), row.entry_id if row else None, revision)
        # A page is sent its board once. From then on, the replies to its moves bring it.
        if row and row.entry_id != socket.entry_id:
            undealt[socket] = row
    if undealt:
        partials = board.partials(shown.race, set(undealt.values()))
        for socket, row in undealt.items():
            dealt = format_html(_DEALT, row.entry_id, shown.race.slot.url, partials[row.entry_id])
            updates[socket] = updates[socket]._replace(board=dealt)
    return updates


def _progress_of(series_ids: Sequence[int]) -> dict[int, _Progress]:
    revisions = revisions_of(Series, series_ids)
    playing = Entry.objects.filter(race__phase=Phase.RUNNING, run__isnull=False)
    versions = dict(playing.values_list("race__series").annotate(Sum("run__version")))
    return {id_: _Progress(revisions.get(id_), versions.get(id_, 0)) for id_ in series_ids}


class Broadcaster:
    def __init__(self, process: Process) -> None:
        self._process = process
        self._audiences: dict[int, _Audience] = {}
        self._watching: asyncio.Task[None] | None = None
        process.hub.subscribe(writer.TOPIC, self._note_change)

    def add(self, socket: "RaceSocket") -> None:
        if not self._audiences:
            self._watching = asyncio.create_task(self._watch())
        if socket.series_id not in self._audiences:
            self._audiences[socket.series_id] = _Audience(self._process, socket.series_id)
        audience = self._audiences[socket.series_id]
        audience.sockets.add(socket)
        audience.changed.set()

    def remove(self, socket: "RaceSocket") -> None:
        if audience := self._audiences.get(socket.series_id):
            audience.sockets.discard(socket)
            if not audience.sockets:
                self._audiences.pop(socket.series_id).task.cancel()
        if self._watching and not self._audiences:
            self._watching.cancel()

    async def _note_change(self, series_id: str) -> None:
        if audience := self._audiences.get(int(series_id)):
            audience.changed.set()

    async def _watch(self) -> None:
        await asyncio.sleep(_PAUSE_SECONDS)
        await every(_PAUSE_SECONDS, self._look_for_changes)

    async def _look_for_changes(self) -> None:
        found = {}
        with suppress(DatabaseDown):  # The pages must still hear that the clocks have stopped.
            found = await self._process.database.call(_progress_of, tuple(self._audiences))
        for series_id, audience in tuple(self._audiences.items()):
            if series_id in found:
                audience.note(found[series_id])
            await audience.set_clocks()
