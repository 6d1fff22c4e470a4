"""Django's ASGI handler, changed to run all of a request on one thread from a pool.

Django's own starts a thread and opens a database connection for every request, and hops
between that thread and the event loop for every middleware. All of this site's views are
synchronous, so one hop is enough.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from io import BytesIO
from typing import Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse


class PooledHandler(ASGIHandler):
    def __init__(self, pool_for: Callable[[str, str], Executor]) -> None:
        """`pool_for` chooses the threads for a request, by its method and path."""
        self.load_middleware(is_async=False)
        self._pool_for = pool_for

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Daphne lets any client name a sub-path in a header, and the site has none.
        scope["root_path"] = ""
        try:
            with await self.read_body(receive) as file:
                body = file.read()
        except RequestAborted:
            return
        pool = self._pool_for(scope["method"], scope["path"])
        response = await asyncio.wrap_future(pool.submit(self._respond, scope, body))
        await self.send_response(response, send)

    def _respond(self, scope: Any, body: bytes) -> HttpResponseBase:
        """It gets bytes and not a file, since a move is run again if its shared commit fails."""
        signals.request_started.send(sender=type(self), scope=scope)
        request, refusal = self.create_request(scope, BytesIO(body))
        response = self.get_response(request) if request else refusal
        assert response is not None
        try:
            if isinstance(response, StreamingHttpResponse):
                return _read_stream(response)
            return response
        finally:
            response.close()


def _read_stream(stream: StreamingHttpResponse) -> HttpResponse:
    """Read a stream here, on the thread that owns its file or its database cursor."""
    response = HttpResponse(stream.getvalue(), status=stream.status_code)
    response.headers = stream.headers
    response.cookies = stream.cookies
    return response
