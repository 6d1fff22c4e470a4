"""Django's ASGI handler, running each request whole on one of a few lasting threads.

The stock handler starts a thread and opens a database connection for every request, and hops
between that thread and the event loop for every middleware. All of this site's views are
synchronous, so one hop is enough.
"""

from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any

from asgiref.sync import sync_to_async
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse

THREADS = 8


class PooledHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        threads = ThreadPoolExecutor(THREADS, thread_name_prefix="request")
        self._respond_on_thread = sync_to_async(
            self._respond, thread_sensitive=False, executor=threads
        )

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        await self.send_response(await self._respond_on_thread(scope, body), send)

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=scope)
        with body:
            request, refusal = self.create_request(scope, body)
            response = self.get_response(request) if request else refusal
            assert response is not None
            try:
                return _whole(response) if isinstance(response, StreamingHttpResponse) else response
            finally:
                response.close()


def _whole(stream: StreamingHttpResponse) -> HttpResponse:
    """Read a stream here, on the thread that owns its file or its database cursor."""
    response = HttpResponse(stream.getvalue(), status=stream.status_code)
    response.headers = stream.headers
    response.cookies = stream.cookies
    return response
