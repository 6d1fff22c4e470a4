"""A bot in any language: a program that reads a view as a line of JSON, and answers with a line."""

import json
import os
import selectors
import signal
from contextlib import suppress
from random import Random
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired
from time import monotonic
from typing import IO, Any

from games.rules.board import Direction
from games.rules.seats import PerSeat

TIME_LIMIT = 5.0
"""The seconds that an answer may take, unless the user chooses."""
START_UP = 10.0
"""The first answer of a game may take so many seconds more."""

_TIME_TO_EXIT = 1.0
_MOST_BYTES = 4096
_CANNOT_RUN = {126: "it is not executable", 127: "the command was not found"}
"""What the shell means by these exit statuses."""
_BARE_DIRECTIONS = {way.value: f"slide {way}" for way in Direction}


class ProgramFault(Exception):
    """Its text completes a sentence that begins with the program's name."""


class Program:
    """A bot that starts its command at the first view of a game. Call `stop` after each game."""

    def __init__(self, command: str, time_limit: float = TIME_LIMIT) -> None:
        self._command, self._time_limit = command, time_limit
        self._process: _Process | None = None

    def __call__(self, view: Any, rng: Random) -> list[str]:
        seconds = self._time_limit + (0 if self._process else START_UP)
        question = json.dumps({**_plain(view), "legal_actions": view.legal_actions()})
        try:
            self._process = self._process or _Process(self._command)
        except OSError as error:
            raise ProgramFault(f"couldn’t be started ({error.strerror})") from error
        try:
            return [_action(self._process.ask(question, seconds))]
        except BaseException:
            self._process.kill()
            raise

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            process.finish()


class _Process:
    """A running command, in a group with all that it starts. No call waits without a limit."""

    def __init__(self, command: str) -> None:
        # The guard kills the group when its input closes, which happens however the arena ends.
        self._guard = Popen(
            ["/bin/sh", "-c", "read line; kill -KILL 0"],
            stdin=PIPE,
            stdout=DEVNULL,
            process_group=0,
        )
        self._child = Popen(
            ["/bin/sh", "-c", command],
            bufsize=0,
            stdin=PIPE,
            stdout=PIPE,
            process_group=self._guard.pid,
        )
        assert self._child.stdin
        assert self._child.stdout
        self._input, self._output = self._child.stdin, self._child.stdout
        os.set_blocking(self._input.fileno(), False)

    def ask(self, question: str, seconds: float) -> str:
        deadline = monotonic() + seconds
        if not self._send(f"{question}\n".encode(), deadline):
            raise ProgramFault(f"didn’t read its input for {seconds:g} s")
        written = b""
        while b"\n" not in written.lstrip():
            if not _is_ready(self._output, selectors.EVENT_READ, deadline):
                raise ProgramFault(_silence(written, seconds))
            more = os.read(self._output.fileno(), _MOST_BYTES + 1)
            if not more:
                raise ProgramFault(self._ending())
            written += more
            if len(written) > _MOST_BYTES:
                raise ProgramFault(f"flooded its output with {_excerpt(written)}")
        if b"\n" in written.strip():
            raise ProgramFault(f"answered with more than one line, {_excerpt(written)},")
        return written.decode("utf-8-sig", "replace")

    def finish(self) -> None:
        """The end of its input tells it that the game is over. It has a moment to tidy up."""
        try:
            self._input.close()
            with suppress(TimeoutExpired):
                self._child.wait(_TIME_TO_EXIT)
        finally:
            self.kill()

    def kill(self) -> None:
        if self._guard.returncode is None:
            # macOS refuses to signal a group whose members have all ended.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._guard.pid, signal.SIGKILL)
        self._child.kill()  # It may have left the group.
        with self._guard, self._child:  # This closes their pipes and waits for them.
            pass

    def _send(self, data: bytes, deadline: float) -> bool:
        # If it has ended, its output will show that.
        with suppress(BrokenPipeError):
            while data:
                if not _is_ready(self._input, selectors.EVENT_WRITE, deadline):
                    return False
                data = data[self._input.write(data) or 0 :]
        return True

    def _ending(self) -> str:
        try:
            status = self._child.wait(_TIME_TO_EXIT)
        except TimeoutExpired:
            return "closed its output"
        if status in _CANNOT_RUN:
            return f"couldn’t be started ({_CANNOT_RUN[status]})"
        if status < 0:
            return f"was killed by signal {-status} ({signal.strsignal(-status)})"
        return f"exited with status {status} and no answer"


def _is_ready(pipe: IO[bytes], event: int, deadline: float) -> bool:
    with selectors.DefaultSelector() as selector:
        selector.register(pipe, event)
        return bool(selector.select(deadline - monotonic()))


def _silence(written: bytes, seconds: float) -> str:
    if written:
        return f"wrote {_excerpt(written)} but no whole answer in {seconds:g} s"
    return f"gave no answer in {seconds:g} s (does it flush its output?)"


def _excerpt(written: bytes) -> str:
    return repr(written[:40].decode(errors="replace")) + "…" * (len(written) > 40)


def _action(answer: str) -> str:
    """Forgives spaces, capitals, a JSON string's quotes, and a direction without "slide"."""
    action = " ".join(answer.strip().strip('"').lower().split())
    return _BARE_DIRECTIONS.get(action, action)


def _plain(value: Any) -> Any:
    """Named tuples become objects, except that a pair which is indexed by seat stays a list."""
    if hasattr(value, "_asdict") and not isinstance(value, PerSeat):
        return {name: _plain(part) for name, part in value._asdict().items()}
    if isinstance(value, tuple) and value and isinstance(value[0], tuple):
        return [_plain(part) for part in value]
    return value
