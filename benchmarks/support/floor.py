"""The floor: a bare ASGI app that replays the site's recorded replies, and does little else.

The site's costs are given as multiples of the floor's, so that they depend less on the machine.
"""

import asyncio
import itertools
import os
import pickle
import threading
from pathlib import Path
from queue import SimpleQueue
from typing import Any

_recording = pickle.loads(Path(os.environ["RECORDING"]).read_bytes())
_replies = itertools.cycle(_recording.get("replies", ()))
_snapshots = itertools.cycle(_recording.get("snapshots", ()))
_tables: dict[str, list[Any]] = {}

_JOURNAL_BYTES = 1024 * 1024


class Journal:
    """Writes to the disk on one thread. All the writes that are waiting share one sync."""

    def __init__(self) -> None:
        self._file = os.open("journal", os.O_WRONLY | os.O_CREAT, 0o600)
        # A write over old bytes syncs sooner than one that grows a file. SQLite reuses its log too.
        os.write(self._file, bytes(_JOURNAL_BYTES))
        os.fsync(self._file)
        self._offset = 0
        self._waiting: SimpleQueue[tuple[bytes, asyncio.Future[None]]] = SimpleQueue()
        threading.Thread(target=self._keep_writing, daemon=True).start()

    async def write(self, record: bytes) -> None:
        """Returns once the record is on the disk."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.put((record, stored))
        await stored

    def _keep_writing(self) -> None:
        while True:
            writes = [self._waiting.get() for _ in range(max(1, self._waiting.qsize()))]
            records = b"".join(record for record, _ in writes)
            self._offset += os.pwrite(self._file, records, self._offset % _JOURNAL_BYTES)
            getattr(os, "fdatasync", os.fsync)(self._file)  # macOS has only fsync.
            for _, stored in writes:
                stored.get_loop().call_soon_threadsafe(stored.set_result, None)


_journal = Journal() if _recording.get("waits_for_disk") else None


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "websocket":
        await _relay(_tables.setdefault(scope["path"], []), receive, send)
        return
    await receive()
    headers, body = next(_replies)
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    await send({"type": "http.response.body", "body": body})


async def _relay(table: list[Any], receive: Any, send: Any) -> None:
    """Each message sends both players a snapshot, with the version that the message leads to."""
    await receive()
    await send({"type": "websocket.accept"})
    table.append(send)
    while text := (await receive()).get("text"):
        version = int(text[text.rindex(" ") : -1]) + 1
        if _journal:
            await _journal.write(text.encode())
        for player in table:
            head, tail = next(_snapshots)
            await player({"type": "websocket.send", "text": f"{head}{version}{tail}"})
    table.remove(send)
