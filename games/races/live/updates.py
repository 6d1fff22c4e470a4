"""Works out what each socket's page should show, from one snapshot of its series."""

from typing import NamedTuple, Protocol

from django.utils.html import format_html

from accounts.models import Player
from games.races import boards
from games.races.models import Phase
from games.races.screen import parts
from games.races.screen.page import BLANK, Page
from games.races.screen.snapshot import Snapshot

_BOARD = '<template data-entry="{}" data-slot="{}">{}</template>'


class Update(NamedTuple):
    page: Page
    entry_id: int | None = None
    """The entry whose board the page plays, if any."""
    revision: str | None = None
    """The series' revision on the page. None in a race in play, since moves don't raise it."""
    board: str = ""
    """The racer's board, if the page doesn't have it yet."""


class Subscriber(Protocol):
    """What the broadcaster needs of a race's socket."""

    player: Player | None
    language: str
    series_id: int
    number: int | None
    entry_id: int | None
    only_watches: bool
    only_listens: bool

    async def show(self, update: Update | None) -> None: ...

    async def set_clock(self, snapshot: Snapshot) -> None: ...


def updates_for(snapshot: Snapshot, sockets: list[Subscriber]) -> dict[Subscriber, Update]:
    """Each socket's update, in the active language. Only the host and the racers get one."""
    race = snapshot.race
    revision = None if race.phase in (Phase.RUNNING, Phase.OPEN) else str(race.series.revision)
    updates: dict[Subscriber, Update] = {}
    without_board: dict[Subscriber, int] = {}
    for socket in sockets:
        viewer = socket.player and snapshot.viewer(socket.player.pk, socket.only_watches)
        if not viewer:
            continue
        if socket.only_listens:
            updates[socket] = Update(BLANK)
            continue
        row = viewer.played_row
        entry_id = row.entry_id if row else None
        updates[socket] = Update(parts.page(snapshot, viewer), entry_id, revision)
        # A page is sent its board once. From then on, the replies to its moves bring it.
        if row and entry_id != socket.entry_id:
            without_board[socket] = row.entry_id
    if without_board:
        partials = boards.partials(race, set(without_board.values()))
        for socket, entry_id in without_board.items():
            html = format_html(_BOARD, entry_id, race.slot.url, partials[entry_id])
            updates[socket] = updates[socket]._replace(board=html)
    return updates
