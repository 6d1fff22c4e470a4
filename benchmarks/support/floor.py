"""The floor: a bare ASGI app that replays the site's recorded replies, and does nothing else.

The site's costs are given as multiples of the floor's, so that they depend less on the machine.
"""

import itertools
import os
import pickle
from pathlib import Path
from typing import Any

_recording = pickle.loads(Path(os.environ["RECORDING"]).read_bytes())
_replies = itertools.cycle(_recording.get("replies", ()))
_snapshots = itertools.cycle(_recording.get("snapshots", ()))
_tables: dict[str, list[Any]] = {}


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
        for player in table:
            head, tail = next(_snapshots)
            await player({"type": "websocket.send", "text": f"{head}{version}{tail}"})
    table.remove(send)
