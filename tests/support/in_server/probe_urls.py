"""The site with a few more views, which fail on demand or show a server from the inside."""

import asyncio
import os
import resource
import threading
import time
from functools import partial
from pathlib import Path

from django.core.exceptions import BadRequest, PermissionDenied
from django.db import OperationalError
from django.http import HttpResponse, JsonResponse, StreamingHttpResponse
from django.urls import path

from accounts.guests import GuestsAreOff
from accounts.security.limits import LimitReached
from config.urls import *  # noqa: F403
from config.urls import urlpatterns as _site
from games.matches.routing import sockets
from games.realtime.work import workers
from tests.support.servers import wait_until

FAULTS = {
    "bad": lambda: BadRequest("No <such> direction."),
    "forbidden": lambda: PermissionDenied("Not your run."),
    "limit": lambda: LimitReached("Too many offers.", 90),
    "guests": GuestsAreOff,
    "database": lambda: OperationalError("the secret cause"),
    "bug": lambda: ZeroDivisionError("the secret cause"),
}


def fail(request, kind):
    raise FAULTS[kind]()


def inside(request):
    return JsonResponse(
        {
            "thread": threading.current_thread().name,
            "address": request.META["REMOTE_ADDR"],
            "secure": request.is_secure(),
            "open_files": resource.getrlimit(resource.RLIMIT_NOFILE)[0],
        }
    )


def remember(request):
    request.session["probed"] = True
    return HttpResponse()


def stream(request):
    response = StreamingHttpResponse(threading.current_thread().name for _ in range(1))
    response.set_cookie("kept", "yes")
    return response


def slow(request):
    Path(request.GET["begun"]).touch()
    time.sleep(0.5)
    return HttpResponse("finished")


def hold(request):
    gate = Path(request.GET["gate"])
    (gate / threading.current_thread().name).touch()
    wait_until((gate.parent / "open").exists, seconds=120)
    return HttpResponse()


def search(request):
    """Leaves a worker busy for ten minutes."""
    worker = workers.analysis.submit(os.getpid).result()
    workers.analysis.submit(partial(time.sleep, 600))
    return HttpResponse(str(worker))


urlpatterns = [
    path("probe/fail/<kind>/", fail),
    *(path(f"probe/{view.__name__}/", view) for view in (inside, remember, stream, slow, search)),
    path("probe/held/", hold),
    path("accounts/probe/", hold),
    *_site,
]


async def close_early(scope, receive, send):
    """Closes its socket with a reason, and then goes on talking."""
    await receive()
    await send({"type": "websocket.accept"})
    await send({"type": "websocket.close", "code": 4000, "reason": "Try again at noon."})
    await send({"type": "websocket.send", "text": "One more thing"})
    Path(scope["query_string"].decode()).touch()


async def echo(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    while text := (await receive()).get("text"):
        await send({"type": "websocket.send", "text": text})


async def flood(scope, receive, send):
    """Sends 30 MB, and makes a file if the socket was dropped before the end."""
    await receive()
    await send({"type": "websocket.accept"})
    ending = asyncio.ensure_future(receive())
    for _ in range(300):
        await send({"type": "websocket.send", "text": "x" * 100_000})
        await asyncio.sleep(0)
    if ending.done():
        Path(scope["query_string"].decode()).touch()


sockets[:0] = [path(f"probe/{app.__name__}/", app) for app in (close_early, echo, flood)]
