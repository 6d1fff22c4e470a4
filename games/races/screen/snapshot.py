"""A series as it stands, read once for all of its pages."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from games.races import boards, standings, writer
from games.races.models import Entry, Phase, Race, Start, Status
from games.races.standings import Row, Total
from games.rules.board import Cells
from games.solo.models import Run

_LEADERS = 3
"""How many boards the host's screen shows."""


class Person(NamedTuple):
    """Anyone who has joined the series, even if they have since left or been removed."""

    racer_id: int
    name: str
    player_id: int | None
    status: str


class Viewer(NamedTuple):
    is_host: bool
    racer: Person | None
    """None for a host who isn't racing."""
    row: Row | None
    """Their row in this race's standings, if they have one."""
    played_row: Row | None
    """The same row if this page shows their own board, and None if it shows the whole race."""


class Clock(NamedTuple):
    phase: str
    ms_left: int
    """The time until the countdown or the clock shows zero."""


@dataclass(frozen=True)
class Snapshot:
    race: Race
    people: tuple[Person, ...]
    """In the order in which they joined."""
    rows: tuple[Row, ...] = ()
    totals: tuple[Total, ...] = ()
    leaders: tuple[tuple[Row, Cells], ...] = ()
    previous_id: int | None = None
    """The id of the race before this one. None once this one is running."""
    next_number: int | None = None
    """The number of the open race after this one, if there is one."""
    too_lucky: frozenset[int] = frozenset()
    """The ids of the entries that are marked for the host."""

    @cached_property
    def racers(self) -> tuple[Person, ...]:
        return tuple(person for person in self.people if person.status == Status.IN)

    @cached_property
    def removed(self) -> tuple[Person, ...]:
        return tuple(person for person in self.people if person.status == Status.REMOVED)

    @cached_property
    def removable(self) -> frozenset[int]:
        """The ids of the racers whom the host can remove, which is all but the host's own."""
        host_ids = self.race.series.host_ids
        return frozenset(each.racer_id for each in self.people if each.player_id not in host_ids)

    @cached_property
    def finished_rows(self) -> tuple[Row, ...]:
        return tuple(row for row in self.rows if not row.is_unfinished)

    @cached_property
    def _rows_by_entry(self) -> dict[int | None, Row]:
        return {row.entry_id: row for row in self.rows}

    @cached_property
    def _racers_by_player(self) -> dict[int | None, Person]:
        return {racer.player_id: racer for racer in self.racers}

    @cached_property
    def _rows_by_racer(self) -> dict[int, Row]:
        return {row.racer_id: row for row in self.rows}

    def has_removed(self, player_id: int) -> bool:
        return any(person.player_id == player_id for person in self.removed)

    def viewer(self, player_id: int, only_watches: bool = False) -> Viewer | None:
        """None for anyone but the host and the racers."""
        is_host = player_id in self.race.series.host_ids
        racer = self._racers_by_player.get(player_id)
        if not (is_host or racer) or self.race.phase == Phase.LAPSED:
            return None
        row = self._rows_by_racer.get(racer.racer_id) if racer else None
        is_playing = row and self._can_play(row) and not (is_host and only_watches)
        return Viewer(is_host, racer, row, row if is_playing else None)

    def _can_play(self, row: Row) -> bool:
        if self.race.phase == Phase.OPEN:
            return row.is_unfinished and (row.run_id is not None or not self.race.is_closing)
        return self.race.phase == Phase.RUNNING

    def clock(self, now: int, entry_id: int | None) -> Clock:
        """The clock of a page that plays this entry. In an open race, each racer has their own."""
        phase, deadline = self.race.phase, self.race.deadline
        if (own := self._rows_by_entry.get(entry_id)) and own.deadline:
            phase, deadline = Phase.RUNNING, own.deadline
        if deadline is None or phase == Phase.WAITING:
            return Clock(phase, 0)
        grace = writer.GRACE_MS if phase == Phase.RUNNING else 0
        return Clock(phase, max(0, deadline - grace - now))


def read_snapshot(series_id: int, number: int | None = None) -> Snapshot | None:
    """The series' race with this number, or with None its latest."""
    races = Race.objects.select_related("series").filter(series=series_id)
    race = (races.filter(number=number) if number else races).order_by("number").last()
    return snapshot_of(race) if race else None


def snapshot_of(race: Race) -> Snapshot:
    people = _people(race)
    if race.start == Start.OPEN:
        rows = standings.live(race) if race.phase == Phase.OPEN else standings.final(race)
        # Not from the cache, since a locked board adds a result without raising the revision.
        totals = standings.totals(race) if race.number > 1 else ()
        following = race.series.races.filter(number=race.number + 1).values_list(
            "number", flat=True
        )
        return Snapshot(
            race, people, rows, totals, next_number=following.first(), too_lucky=_too_lucky(race)
        )
    if race.phase == Phase.RUNNING:
        rows = standings.live(race)
        return Snapshot(race, people, rows, leaders=_with_boards(race, rows[:_LEADERS]))
    if race.phase == Phase.OVER:
        totals = _totals(race, race.series.key, race.series.revision) if race.number > 1 else ()
        return Snapshot(race, people, standings.final(race), totals, too_lucky=_too_lucky(race))
    previous = race.series.races.filter(number=race.number - 1).values_list("pk", flat=True)
    return Snapshot(race, people, previous_id=previous.first())


@lru_cache(maxsize=32)
def _totals(race: Race, series_key: str, revision: int) -> tuple[Total, ...]:
    """Cached, since every racer's page needs them and a long series is slow to add up.

    The series' key and revision are passed only so that a change to it misses the cache.
    """
    return standings.totals(race)


def _people(race: Race) -> tuple[Person, ...]:
    racers = race.series.racers.order_by("pk").values_list("pk", "name", "player", "status")
    people = [Person(*racer) for racer in racers]
    if all(person.status != Status.REMOVED for person in people):
        return tuple(people)
    # The host looks for a removed racer under the name that this race showed.
    entries = Entry.objects.filter(race=race, racer__status=Status.REMOVED)
    shown = dict(entries.values_list("racer", "name"))
    return tuple(person._replace(name=shown.get(person.racer_id, person.name)) for person in people)


def _too_lucky(race: Race) -> frozenset[int]:
    return frozenset(race.entries.shown().filter(is_too_lucky=True).values_list("pk", flat=True))


def _with_boards(race: Race, rows: Collection[Row]) -> tuple[tuple[Row, Cells], ...]:
    runs = Run.objects.filter(pk__in=[row.run_id for row in rows])
    cells: dict[int | None, list[int]] = dict(runs.values_list("pk", "cells"))
    return tuple((row, tuple(cells.get(row.run_id) or boards.opening_cells(race))) for row in rows)
