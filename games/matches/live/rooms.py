"""The sockets that this process holds for one match, and the latest state that they were sent."""

from contextlib import suppress
from typing import Protocol

from django.db import connection

from games.matches import clock, writer
from games.matches.live import database, hub
from games.matches.models import Match
from games.matches.state import State, from_json
from games.matches.table import snapshot
from games.matches.table.words import Names

_IDS_PER_QUERY = 900

_Endings = dict[int | None, str]


class Viewer(Protocol):
    seat: int | None

    async def send_text(self, text: str) -> None: ...


class Room:
    def __init__(self, match_id: str, names: Names) -> None:
        self.id = match_id
        self.state: State | None = None
        """Without its recent actions, which ticks don't need and which would double its size."""
        self.arriving: set[Viewer] = set()
        self.viewers: set[Viewer] = set()
        self.names = names

    def is_behind(self, revision: int) -> bool:
        return self.state is None or self.state.revision < revision

    async def hear(self, news: str) -> None:
        if news:  # Without any, `mend` finds out what was missed.
            with suppress(Match.DoesNotExist):  # It went with its last player.
                await self.show(from_json(news))

    async def show(self, state: State) -> None:
        """Send a state to everyone, unless they have a later one. Each seat’s is drawn once."""
        endings = await self._endings_of(state) if self.is_behind(state.revision) else {}
        if not self.is_behind(state.revision):  # A later state may have come meanwhile.
            return
        self.state = state._replace(recent=())
        drawn: dict[int | None, str] = {}
        actor = state.recent[-1].seat if state.recent else None
        # The opponent first: it may be their turn, and their clock, by now.
        for viewer in sorted(self.viewers, key=lambda viewer: viewer.seat in (actor, None)):
            if viewer.seat not in drawn:
                drawn[viewer.seat] = self._draw(state, viewer.seat, endings)
            await viewer.send_text(drawn[viewer.seat])

    async def refresh(self) -> State:
        state = await database.call(writer.read, self.id)
        await self.show(state)
        return state

    async def welcome(self, viewer: Viewer) -> State:
        """Read until nothing new has been shown meanwhile, which the viewer would have missed."""
        while True:
            shown = self.state
            state = await self.refresh()
            endings = await self._endings_of(state)
            if self.state is shown or (self.state and self.state.revision == state.revision):
                break
        self.arriving.remove(viewer)
        self.viewers.add(viewer)
        await viewer.send_text(self._draw(state, viewer.seat, endings))
        return state

    async def _endings_of(self, state: State) -> _Endings:
        if not state.is_over:
            return {}
        # The names are read again, since deleting an account is one way to end a match.
        self.names, endings = await database.call(_draw_endings, state)
        return endings

    def _draw(self, state: State, seat: int | None, endings: _Endings) -> str:
        parts = snapshot.parts(state, seat, self.names, clock.glance())
        if endings:
            parts["ending"] = endings[seat]
        return "".join(parts.values())


_rooms: dict[str, Room] = {}


async def join(match_id: str, names: Names, viewer: Viewer) -> State:
    """Send the viewer the match as it stands, and from then on each change."""
    room = _rooms.setdefault(match_id, Room(match_id, names))
    room.names = names  # A player may have signed up or been renamed since the room opened.
    room.arriving.add(viewer)
    # Listening comes before reading, so that no change can fall between the two.
    await hub.listen(match_id, room.hear)
    return await room.welcome(viewer)


def leave(match_id: str, viewer: Viewer) -> None:
    if room := _rooms.get(match_id):
        room.arriving.discard(viewer)
        room.viewers.discard(viewer)
        if not (room.arriving or room.viewers):
            del _rooms[match_id]
            hub.stop_listening(match_id, room.hear)


def latest(match_id: str) -> State | None:
    room = _rooms.get(match_id)
    return room.state if room else None


async def mend() -> None:
    """Catch up with what the hub didn't bring: news lost in an outage, or a command's work."""
    ids = list(_rooms)
    for start in range(0, len(ids), _IDS_PER_QUERY):
        for match_id, revision in await database.call(_revisions, ids[start:][:_IDS_PER_QUERY]):
            room = _rooms.get(match_id)
            if room and room.is_behind(revision):
                await room.refresh()


def _revisions(ids: list[str]) -> list[tuple[str, int]]:
    # Plain SQL: the ORM takes milliseconds over this many values, and actions wait behind it.
    marks = ", ".join(["%s"] * len(ids))
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT id, revision FROM matches_match WHERE id IN ({marks})", ids)
        return list(cursor.fetchall())


def _draw_endings(state: State) -> tuple[Names, _Endings]:
    match = Match.objects.for_lists().get(pk=state.id)
    endings: _Endings = {seat: snapshot.ending(match, state, seat) for seat in (0, 1, None)}
    return snapshot.names_in(match), endings
