from typing import Any

from django.urls import re_path


async def _refuse(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


sockets: list[Any] = [
    re_path("", _refuse),  # type: ignore[arg-type]
]
