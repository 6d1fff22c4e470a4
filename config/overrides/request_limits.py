"""Limits on a request's size and on the time that it takes to arrive.

Daphne would read a body of any size before Django sees it, and wait for as long as a byte
arrives each minute.
"""

from http import HTTPStatus
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from twisted.web.http import HTTPChannel

MAX_BODY = 1024 * 1024
DEADLINE = 30  # seconds from a request's first byte to its last
_LINGER = 3  # seconds for a refused client to read the reply

_TOO_LARGE = HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "A request can be 1 MB at most."
_TOO_SLOW = HTTPStatus.REQUEST_TIMEOUT, f"A request must arrive within {DEADLINE} seconds."
_MALFORMED = HTTPStatus.BAD_REQUEST, "The request is malformed, or its headers are over 16 KB."


class _Channel(HTTPChannel):
    """One client's connection, which carries its requests one after another."""

    transport: Any
    _deadline: Any = None
    _is_refused = False

    def dataReceived(self, data: bytes) -> None:
        if self._is_refused:
            return
        super().dataReceived(data)
        if not (self._handlingRequest or self._is_refused or self._deadline):
            self._deadline = self.callLater(DEADLINE, lambda: self.refuse(*_TOO_SLOW))

    def lineReceived(self, line: bytes) -> None:
        if not self._is_refused:
            super().lineReceived(line)

    def allHeadersReceived(self) -> None:
        if self.length and self.length > MAX_BODY:
            self.refuse(*_TOO_LARGE)
        elif not self._is_refused:
            super().allHeadersReceived()

    def rawDataReceived(self, data: bytes) -> None:
        if not self._is_refused:
            super().rawDataReceived(data)

    def allContentReceived(self) -> None:
        self._cancel_deadline()
        if not self._is_refused:
            super().allContentReceived()

    def requestDone(self, request: Any) -> None:
        super().requestDone(request)
        if not self.persistent:  # Twisted would wait for ever for the client to read the reply.
            self.setTimeout(self._savedTimeOut)

    def connectionLost(self, reason: Any = None) -> None:
        self._cancel_deadline()
        super().connectionLost(reason)

    def lineLengthExceeded(self, line: bytes) -> None:
        self.refuse(*_MALFORMED)

    def _respondToBadRequestAndDisconnect(self) -> None:
        self.refuse(*_MALFORMED)

    def refuse(self, status: HTTPStatus, reason: str) -> None:
        if self._is_refused:
            return
        self._is_refused = True
        self.transport.write(
            f"HTTP/1.1 {status.value} {status.phrase}\r\nConnection: close\r\n"
            f"Content-Type: text/plain\r\nContent-Length: {len(reason) + 1}\r\n"
            f"\r\n{reason}\n".encode()
        )
        # Closing on unread bytes resets the connection, and the client never sees the reply.
        # So only the sending side closes now, and for a moment what arrives is thrown away.
        self.transport.loseWriteConnection()
        self.callLater(_LINGER, self.transport.abortConnection)

    def _cancel_deadline(self) -> None:
        if self._deadline and self._deadline.active():
            self._deadline.cancel()
        self._deadline = None


class _Request(WebRequest):  # type: ignore[misc]
    _received = 0

    def __init__(self, *args: Any) -> None:
        # Django parses forms, on a request thread. Twisted needn't do it too, on the event loop.
        super().__init__(*args, parsePOSTFormSubmission=False)

    def handleContentChunk(self, data: bytes) -> None:
        """A chunked body declares no size, so it is counted as it comes."""
        self._received += len(data)
        if self._received > MAX_BODY:
            self.channel.refuse(*_TOO_LARGE)
        else:
            super().handleContentChunk(data)


class LimitedFactory(HTTPFactory):  # type: ignore[misc]
    protocol = _Channel

    def buildProtocol(self, address: object) -> Any:
        channel = super().buildProtocol(address)
        channel.requestFactory = _Request
        return channel
