"""The limit on a request's body. Daphne would read a body of any size before Django sees it."""

from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest

MAX_BODY = 1024 * 1024

_REASON = b"A request can be 1 MB at most.\n"
_REFUSAL = (
    b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\n"
    b"Content-Type: text/plain; charset=utf-8\r\nContent-Length: %d\r\n\r\n%s"
) % (len(_REASON), _REASON)
_LINGER = 3  # seconds


class _Request(WebRequest):  # type: ignore[misc]
    _received = 0
    _is_refused = False

    def __init__(self, *args: Any) -> None:
        # Django parses forms, on a request thread. Twisted needn't do it too, on the event loop.
        super().__init__(*args, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:
        if length is not None and length > MAX_BODY:
            self.requestHeaders.removeHeader(b"Expect")  # or Twisted would invite the body
            self._refuse()
        else:
            super().gotLength(length)

    def handleContentChunk(self, data: bytes) -> None:
        self._received += len(data)
        if self._is_refused:
            return
        if self._received > MAX_BODY:
            self._refuse()
        else:
            super().handleContentChunk(data)

    def requestReceived(self, *request_line: bytes) -> None:
        if not self._is_refused:
            super().requestReceived(*request_line)

    def _refuse(self) -> None:
        self._is_refused = True
        transport = self.channel.transport
        transport.write(_REFUSAL)
        # Closing on unread bytes resets the connection, and the client never sees the 413.
        # So only the sending side closes now, and for a moment what arrives is thrown away.
        transport.loseWriteConnection()
        self.channel.callLater(_LINGER, transport.abortConnection)


class LimitedFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, address: object) -> Any:
        protocol = super().buildProtocol(address)
        protocol.requestFactory = _Request
        return protocol
