"""The background task, with its threads."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
from django.db import connections
from django.utils import timezone

from accounts.models import Player
from games.inbox import database, notices
from games.inbox.models import Notice
from games.inbox.push import posting, sender
from tests.inbox.stand_in import PushService
from tests.support.servers import wait_until

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.slow]


async def send_due():
    try:
        await sender.Sender().send_due()
    finally:
        await database.thread.call(connections.close_all)


def test_a_silent_service_or_browser_delays_nobody_else(
    subscribe, push_service, source, settings, monkeypatch
):
    monkeypatch.setattr(notices, "DELAY", timedelta())
    monkeypatch.setattr(posting, "TIMEOUT_SECONDS", 600)
    monkeypatch.setattr(sender, "POSTS_PER_SERVICE", 2)

    def announce(service, count, *, answers):
        player = Player.objects.create_guest()
        browser = subscribe(player, service)
        if not answers:
            browser.may_answer.clear()
        for number in range(count):
            source.announce(player, f"/{number}/")
        return browser

    with ThreadPoolExecutor(1) as thread, closing(PushService()) as dead, closing(push_service):
        settings.TILEDECK_PUSH_SERVICES = {"Dead": dead.url, "Alive": push_service.url}
        unreachable = [announce(dead, 1, answers=False) for _ in range(3)]
        slow = announce(push_service, 3, answers=False)
        prompt = announce(push_service, 2, answers=True)
        sending = thread.submit(asyncio.run, send_due())
        wait_until(lambda: len(prompt.posts) == 2)
        assert unreachable[2].posts == []
        assert len(slow.posts) <= 1
        for browser in (*unreachable, slow):
            browser.may_answer.set()
        sending.result()
    assert [len(browser.posts) for browser in (*unreachable, slow)] == [1, 1, 1, 3]
    assert not Notice.objects.exists()


def test_a_notice_that_always_raises_an_error_is_given_up_on(
    subscribe, source, player, time_machine, monkeypatch, caplog
):
    def fail(message):
        raise ValueError

    monkeypatch.setattr(posting, "post", fail)
    subscribe(player)
    source.announce(player)
    with ThreadPoolExecutor(1) as thread:
        for _ in range(7):
            time_machine.move_to(timezone.now() + timedelta(hours=3))
            thread.submit(asyncio.run, send_due()).result()
    assert caplog.text.count("could not be pushed") == 5
    assert not Notice.objects.exists()
