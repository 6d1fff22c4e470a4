"""A race's page on a real socket. It knows only what a browser is sent."""

import json
import time

from django.conf import settings
from websockets.sync.client import connect


def open_socket(server, series, session=None, query=""):
    cookie = {"Cookie": f"{settings.SESSION_COOKIE_NAME}={session}"} if session else {}
    return connect(
        server.url.replace("http", "ws", 1) + series.socket_path.split("?")[0] + f"?{query}",
        origin=server.url,
        additional_headers=cookie,
        max_queue=None,
        open_timeout=30,
        proxy=None,
    )


def signal_in(message):
    return json.loads(message) if message.startswith("{") else {}


def read_until(socket, text, seconds=30):
    """Every message up to the first that holds this text."""
    deadline, messages = time.monotonic() + seconds, []
    while not (messages and text in messages[-1]):
        messages.append(socket.recv(deadline - time.monotonic()))
    return messages
