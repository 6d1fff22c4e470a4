"""A room is the sockets that this process holds for one match. It sends them each new state."""

from contextlib import suppress
from typing import NamedTuple, Protocol

from django.utils import translation
from django.utils.safestring import SafeString

from games.html.text_cache import fixed_language
from games.matches.models import Match
from games.matches.page import ending, parts
from games.matches.page.snapshots import snapshot_of
from games.matches.play import writer
from games.matches.state import State, from_json
from games.realtime.database import DatabaseDown, revisions_of
from games.realtime.process import Process


class _Texts(NamedTuple):
    """The parts of a snapshot that need queries, in one language."""

    names: list[str]
    endings: dict[int | None, SafeString]


class Viewer(Protocol):
    seat: int | None
    language: str

    async def send_text(self, text: str) -> None: ...


class Room:
    def __init__(self, process: Process, match_id: str) -> None:
        self.state: State | None = None
        """The last state that was sent. The next action starts from it."""
        self.arriving: set[Viewer] = set()
        self.viewers: set[Viewer] = set()
        self._process, self._match_id = process, match_id
        self._texts: dict[str, _Texts] = {}
        """By language."""

    def is_behind(self, revision: int) -> bool:
        return self.state is None or self.state.revision < revision

    async def receive_news(self, news: State | str) -> None:
        # The match may have been deleted. After an outage, `Rooms.catch_up` sends what was missed.
        with suppress(Match.DoesNotExist, DatabaseDown):
            await self._show(from_json(news) if isinstance(news, str) else news)

    async def refresh(self) -> State:
        state = await self._process.database.call(writer.read, self._match_id)
        await self._show(state)
        return state

    async def welcome(self, viewer: Viewer) -> State:
        """Send a new viewer the match as it stands.

        A newer state may go to the others while this one is being read. Then it is read again.
        """
        while True:
            shown = self.state
            state = await self.refresh()
            if viewer.language not in self._texts:
                # Texts that another task stores during this read are newer, so they are kept.
                self._texts = await self._read_texts(state, {viewer.language}) | self._texts
            if self.state is shown or (self.state and self.state.revision == state.revision):
                break
        self.arriving.remove(viewer)
        self.viewers.add(viewer)
        await viewer.send_text(self._draw(state, viewer, self._texts))
        return state

    async def _show(self, state: State) -> None:
        """Send a state to everyone, unless they have a later one."""
        if not self.is_behind(state.revision):
            return
        texts = self._texts
        if state.is_over or not self.state or self.state.player_changes != state.player_changes:
            texts = {}
        while lacking := {each.language for each in self.viewers | self.arriving} - texts.keys():
            texts = texts | await self._read_texts(state, lacking)
            if not self.is_behind(state.revision):  # A later state has come meanwhile.
                return
        self.state, self._texts = state, texts
        drawn: dict[tuple[int | None, str], str] = {}
        actor = state.recent[-1].seat if state.recent else None
        # The actor's opponent gets the state first, because their clock may be running by now.
        for viewer in sorted(self.viewers, key=lambda viewer: viewer.seat in (actor, None)):
            seat_and_language = viewer.seat, viewer.language
            if seat_and_language not in drawn:
                drawn[seat_and_language] = self._draw(state, viewer, texts)
            await viewer.send_text(drawn[seat_and_language])

    async def _read_texts(self, state: State, languages: set[str]) -> dict[str, _Texts]:
        return await self._process.database.call(_texts_by_language, state, languages)

    def _draw(self, state: State, viewer: Viewer, texts: dict[str, _Texts]) -> str:
        names, endings = texts[viewer.language]
        snapshot = snapshot_of(state, viewer.seat, names, self._process.clock.now_for_display())
        with translation.override(viewer.language), fixed_language():
            return "".join(parts.draw(snapshot, endings.get(viewer.seat)).values())


class Rooms:
    """All of this process's rooms."""

    def __init__(self, process: Process) -> None:
        self._process = process
        self._rooms: dict[str, Room] = {}

    async def join(self, match_id: str, viewer: Viewer) -> State:
        """Send the viewer the match as it stands, and from then on each change."""
        room = self._rooms.setdefault(match_id, Room(self._process, match_id))
        room.arriving.add(viewer)
        # Subscribing comes before reading, so that no change can fall between the two.
        self._process.hub.subscribe(match_id, room.receive_news)
        return await room.welcome(viewer)

    def leave(self, match_id: str, viewer: Viewer) -> None:
        if room := self._rooms.get(match_id):
            room.arriving.discard(viewer)
            room.viewers.discard(viewer)
            if not (room.arriving or room.viewers):
                del self._rooms[match_id]
                self._process.hub.unsubscribe(match_id, room.receive_news)

    def latest(self, match_id: str) -> State | None:
        room = self._rooms.get(match_id)
        return room.state if room else None

    async def catch_up(self) -> None:
        """Send any change that the hub didn't announce, such as one made by `tiledeck` commands."""
        if not self._rooms:
            return
        revisions = await self._process.database.call(revisions_of, Match, list(self._rooms))
        for match_id, revision in revisions.items():
            room = self._rooms.get(match_id)
            if room and room.is_behind(revision):
                with suppress(Match.DoesNotExist):
                    await room.refresh()


def _texts_by_language(state: State, languages: set[str]) -> dict[str, _Texts]:
    match = Match.objects.for_lists().get(pk=state.id)
    viewers = (0, 1, None) if state.is_over else ()
    texts = {}
    for language in languages:
        with translation.override(language):
            names = ending.names_in(match)
            snapshots = [snapshot_of(state, seat, names, now=0) for seat in viewers]
            endings = {snapshot.seat: ending.draw(match, snapshot) for snapshot in snapshots}
        texts[language] = _Texts(names, endings)
    return texts
