import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest

from games.realtime.sockets import pulse as module
from games.realtime.sockets.pulse import MISSED_PINGS, Pulse

BEATS = 20


class _Enough(Exception):
    pass


@pytest.fixture
def run(monkeypatch):
    """Runs a pulse on a clock that counts its messages, with `page(pulse, count)` after each."""
    monkeypatch.setattr(module, "PULSE_SECONDS", 0)

    def run(page, must_answer=True):
        sent = []
        pulse = Pulse(now=lambda: len(sent))

        async def send(kind):
            sent.append(kind)
            page(pulse, len(sent))
            if len(sent) == BEATS:
                raise _Enough

        with ThreadPoolExecutor(1) as thread, suppress(_Enough):
            thread.submit(asyncio.run, pulse.run(send, must_answer=must_answer)).result()
        return sent, pulse.last_heard_at

    return run


def answers_until(last):
    def page(pulse, count):
        if count <= last:
            with pulse.handling_message():
                pass

    return page


def test_a_page_that_answers_is_kept(run):
    assert run(answers_until(BEATS)) == (["ping"] * BEATS, None)


def test_a_silent_page_counts_as_gone_since_its_last_answer(run):
    assert run(answers_until(4)) == (["ping"] * (4 + MISSED_PINGS), 4)


def test_a_page_that_need_not_answer_is_kept(run):
    assert run(answers_until(0), must_answer=False) == (["pong"] * BEATS, None)


def test_no_ping_counts_as_missed_while_a_message_is_being_handled(run):
    with ExitStack() as handling:
        outcome = run(
            lambda pulse, count: count == 1 and handling.enter_context(pulse.handling_message())
        )
    assert outcome == (["ping"] * BEATS, None)
