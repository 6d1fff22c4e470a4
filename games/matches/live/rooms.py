"""The sockets that this process holds for one match, and the latest state that they were sent."""

from typing import Protocol

from games.matches import clock, writer
from games.matches.live import database, hub
from games.matches.models import Match
from games.matches.state import State, from_json
from games.matches.table import snapshot
from games.matches.table.words import Names

_IDS_PER_QUERY = 900


class Viewer(Protocol):
    seat: int | None

    async def send_text(self, text: str) -> None: ...


class Room:
    def __init__(self, match_id: str, names: Names) -> None:
        self.id = match_id
        self.state: State | None = None
        self.viewers: set[Viewer] = set()
        self._names = names
        self._endings: dict[int | None, str] = {}

    async def hear(self, news: str) -> None:
        if news:  # Without any, `mend` finds out what was missed.
            await self.show(from_json(news))

    async def show(self, state: State) -> None:
        """Send a state to everyone, unless they have a later one. Each seat’s is drawn once."""
        endings = await database.call(_endings, state) if state.is_over else {}
        if self.state and state.revision <= self.state.revision:
            return
        self.state, self._endings = state, endings
        drawn: dict[int | None, str] = {}
        for viewer in tuple(self.viewers):
            if viewer.seat not in drawn:
                drawn[viewer.seat] = self.draw(viewer.seat)
            await viewer.send_text(drawn[viewer.seat])

    async def refresh(self) -> None:
        await self.show(await database.call(writer.read, self.id))

    def draw(self, seat: int | None) -> str:
        assert self.state
        parts = snapshot.parts(self.state, seat, self._names, clock.glance())
        if self._endings:
            parts["ending"] = self._endings[seat]
        return "".join(parts.values())


_rooms: dict[str, Room] = {}
_members: dict[str, int] = {}


async def join(match_id: str, names: Names) -> Room:
    """A room that hears of every later change. Each call needs one to `leave`."""
    room = _rooms.setdefault(match_id, Room(match_id, names))
    _members[match_id] = _members.get(match_id, 0) + 1
    await hub.listen(match_id, room.hear)
    return room


def leave(room: Room, viewer: Viewer) -> None:
    room.viewers.discard(viewer)
    _members[room.id] -= 1
    if not _members[room.id]:
        del _members[room.id], _rooms[room.id]
        hub.stop_listening(room.id, room.hear)


async def mend() -> None:
    """Catch up with what the hub didn't bring: news lost in an outage, or a command's work."""
    ids = list(_rooms)
    for start in range(0, len(ids), _IDS_PER_QUERY):
        for match_id, revision in await database.call(_revisions, ids[start:][:_IDS_PER_QUERY]):
            room = _rooms.get(match_id)
            if room and room.state and room.state.revision < revision:
                await room.refresh()


def _revisions(ids: list[str]) -> list[tuple[str, int]]:
    return list(Match.objects.filter(pk__in=ids).values_list("pk", "revision"))


def _endings(state: State) -> dict[int | None, str]:
    match = Match.objects.for_lists().get(pk=state.id)
    return {seat: snapshot.ending(match, state, seat) for seat in (0, 1, None)}
