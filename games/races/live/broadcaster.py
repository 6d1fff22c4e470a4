"""Keeps the pages of every series up to date, from the database.

Once a second, it asks which of the series with a page open have a new revision or new moves, and
reads only those. So a move doesn't have to send news, and an idle series costs almost nothing.
Outside a running race, news from the writer starts an update sooner.
"""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from django.db.models import Q, Sum

from games.races import writer
from games.races.live.updates import Subscriber, Update, updates_for
from games.races.models import Entry, Phase, Series
from games.races.screen.snapshot import Snapshot, read_snapshot
from games.realtime.database import DatabaseDown, revisions_of
from games.realtime.process import Process
from games.realtime.repeating import every
from games.realtime.sockets.broadcaster import in_each_language

logger = logging.getLogger(__name__)

_INTERVAL_SECONDS = 1
_SHORTEST_PAUSE_SECONDS = 0.2
_PAUSE_PER_SECOND_OF_WORK = 20
"""A slower update is followed by a longer pause, since matches use the same database threads."""
_SENDS_IN_A_ROW = 10
"""After this many, other tasks get a turn, so that a match's action never waits for 200 sends."""


class _Progress(NamedTuple):
    """The pages of a series can change only when one of these numbers does."""

    revision: int | None
    run_versions: int
    """The sum of the versions of the runs in races in play. Every move raises it."""


class RaceBroadcaster:
    def __init__(self, process: Process) -> None:
        self._process = process
        self._rooms: dict[tuple[int, int | None], _Room] = {}
        """By the series' id and the number of an open race, or None for the latest race."""
        self._watching: asyncio.Task[None] | None = None
        process.hub.subscribe(writer.TOPIC, self._note_change)

    def add(self, socket: Subscriber) -> None:
        if not self._rooms:
            self._watching = asyncio.create_task(self._watch())
        key = socket.series_id, socket.number
        if key not in self._rooms:
            self._rooms[key] = _Room(self._process, *key)
        room = self._rooms[key]
        room.sockets.add(socket)
        room.note_news()

    def remove(self, socket: Subscriber) -> None:
        key = socket.series_id, socket.number
        if room := self._rooms.get(key):
            room.sockets.discard(socket)
            if not room.sockets:
                self._rooms.pop(key).task.cancel()
        if self._watching and not self._rooms:
            self._watching.cancel()

    async def _note_change(self, series_id: str) -> None:
        for (of_series, _number), room in self._rooms.items():
            if of_series == int(series_id):
                room.note_news()

    async def _watch(self) -> None:
        await asyncio.sleep(_INTERVAL_SECONDS)
        await every(_INTERVAL_SECONDS, self._look_for_changes)

    async def _look_for_changes(self) -> None:
        progress, series_ids = {}, tuple({series_id for series_id, _number in self._rooms})
        with suppress(DatabaseDown):  # The pages must still hear that the clocks have stopped.
            progress = await self._process.database.call(_progress_of, series_ids)
        for (series_id, _number), room in tuple(self._rooms.items()):
            if series_id in progress:
                room.note(progress[series_id])
            await room.set_clocks()


class _Room:
    """The sockets in this process that show one race, and the task that updates them."""

    def __init__(self, process: Process, series_id: int, number: int | None) -> None:
        self._process, self._series_id, self._number = process, series_id, number
        self._snapshot: Snapshot | None = None
        self._progress: _Progress | None = None
        self._has_new_moves = False
        self._up_to_date: set[Subscriber] = set()
        """The sockets that have been sent all that they need of `_snapshot`."""
        self._with_clock: set[Subscriber] = set()
        """The sockets of the host and of the racers who are in."""
        self.sockets: set[Subscriber] = set()
        self.changed = asyncio.Event()
        self.task = asyncio.create_task(self._run())

    def note(self, progress: _Progress) -> None:
        if progress != self._progress:
            self._progress = progress
            self._has_new_moves |= progress.run_versions > 0
            self.changed.set()

    def note_news(self) -> None:
        # In an open race a first or last move is news, and a move doesn't raise the revision.
        self._has_new_moves |= self._number is not None
        self.changed.set()

    async def set_clocks(self) -> None:
        for socket in tuple(self._with_clock):
            # An update may be under way, and a page must get a phase's HTML before its clock.
            if self._snapshot and socket in self._up_to_date:
                await socket.set_clock(self._snapshot)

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
            # There is no pause in a countdown, so that the boards go out as soon as it ends.
            if not (self._snapshot and self._snapshot.race.phase == Phase.COUNTDOWN):
                pause = max(_SHORTEST_PAUSE_SECONDS, _PAUSE_PER_SECOND_OF_WORK * spent)
                await asyncio.sleep(min(pause, _INTERVAL_SECONDS - spent))

    async def _update(self) -> None:
        reusable = None if self._has_new_moves else self._snapshot
        self._has_new_moves = False
        snapshot, updates = await self._process.database.call(
            self._read, reusable, frozenset(self.sockets), frozenset(self._up_to_date)
        )
        self._snapshot = snapshot
        self._up_to_date = self._up_to_date.intersection(self.sockets).difference(updates)
        self._with_clock &= self._up_to_date
        for count, (socket, update) in enumerate(updates.items(), 1):
            if snapshot and update:
                await socket.show(update)
                await socket.set_clock(snapshot)
                self._with_clock.add(socket)
            elif not (snapshot and _waits_to_be_let_back(snapshot, socket)):
                await socket.show(None)
            self._up_to_date.add(socket)
            # The boards go out without a break, so that all racers start together.
            if count % _SENDS_IN_A_ROW == 0 and not (update and update.board):
                await asyncio.sleep(0)

    def _read(
        self,
        snapshot: Snapshot | None,
        sockets: frozenset[Subscriber],
        up_to_date: frozenset[Subscriber],
    ) -> tuple[Snapshot | None, dict[Subscriber, Update | None]]:
        """If the last snapshot is still current, only the sockets that are new need an update."""
        series = Series.objects.filter(pk=self._series_id)
        if snapshot and series.filter(revision=snapshot.race.series.revision).exists():
            sockets -= up_to_date
        else:
            snapshot = read_snapshot(self._series_id, self._number)
        updates = in_each_language(partial(updates_for, snapshot), sockets) if snapshot else {}
        return snapshot, {socket: updates.get(socket) for socket in sockets}


def _waits_to_be_let_back(snapshot: Snapshot, socket: Subscriber) -> bool:
    return bool(socket.only_listens and socket.player and snapshot.has_removed(socket.player.pk))


def _progress_of(series_ids: Sequence[int]) -> dict[int, _Progress]:
    revisions = revisions_of(Series, series_ids)
    in_play = Q(race__phase__in=[Phase.RUNNING, Phase.OPEN], race__series__in=series_ids)
    playing = Entry.objects.filter(in_play, run__isnull=False)
    versions = dict(playing.values_list("race__series").annotate(Sum("run__version")))
    return {id_: _Progress(revisions.get(id_), versions.get(id_, 0)) for id_ in series_ids}
