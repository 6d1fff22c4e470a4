"""A proxy on loopback that delays every byte, as a slow link does."""

import asyncio
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def slow_link(port: int, round_trip_ms: float, sizes: list[int] | None = None) -> Iterator[str]:
    """The address at which the server on `port` answers that much later.

    The size of each chunk that the server sends is added to `sizes`.
    """
    loop = asyncio.new_event_loop()

    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        one_way = round_trip_ms / 2000
        with suppress(ConnectionError, asyncio.CancelledError):
            await asyncio.gather(
                _carry(reader, far_writer, one_way, None),
                _carry(far_reader, writer, one_way, sizes),
            )

    async def stop() -> None:
        server.close()
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    starting = asyncio.start_server(connect, "127.0.0.1", 0)
    server = asyncio.run_coroutine_threadsafe(starting, loop).result()
    try:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    finally:
        asyncio.run_coroutine_threadsafe(stop(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


async def _carry(
    reader: asyncio.StreamReader,
    writer: asyncio.StreamWriter,
    delay: float,
    sizes: list[int] | None,
) -> None:
    """Pass on each chunk `delay` seconds after it came, in order. An empty one is the end."""
    chunks: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

    async def receive() -> None:
        chunk = b"start"
        while chunk:
            chunk = await reader.read(65536)
            if sizes is not None:
                sizes.append(len(chunk))
            chunks.put_nowait((time.monotonic() + delay, chunk))

    async def deliver() -> None:
        while True:
            due, chunk = await chunks.get()
            await asyncio.sleep(due - time.monotonic())
            if not chunk:
                return
            writer.write(chunk)

    try:
        await asyncio.gather(receive(), deliver())
    finally:
        writer.close()
