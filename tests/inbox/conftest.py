from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from games.inbox import notices, waiting
from games.inbox.push import posting, queue
from games.inbox.waiting import Item, Kind
from tests.inbox.stand_in import PushService
from tests.races.racing import client_of


class Source:
    """Stands for an app that has items. Their clocks run."""

    def __init__(self):
        self._items = {}

    def __call__(self, player_ids):
        for item, since in self._items.values():
            if item.player_id in player_ids:
                left = item.time_left and item.time_left - (timezone.now() - since)
                yield replace(item, time_left=left)

    def add(self, player, url="/a/", kind=Kind.TURN, title="Your turn", **details):
        self._items[player.pk, url] = Item(player.pk, kind, url, title, **details), timezone.now()

    def announce(self, player, url="/a/", **details):
        self.add(player, url, **details)
        notices.send([player.pk], url)

    def remove(self, player, url="/a/"):
        del self._items[player.pk, url]


@pytest.fixture
def source(monkeypatch):
    monkeypatch.setattr(waiting, "_sources", [source := Source()])
    return source


@pytest.fixture
def push_service(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with closing(PushService()) as service:
        yield service


@pytest.fixture
def subscribe(push_service):
    """Switches push on in a new browser, whose `client` has the player's session."""

    def switch_on(player, service=push_service, **headers):
        browser = service.new_browser()
        browser.client = client_of(player)
        reply = browser.client.post("/inbox/push/on/", browser.form, headers=headers)
        assert reply.status_code == 204
        return browser

    return switch_on


@pytest.fixture
def push_after(time_machine):
    """Lets time pass, and then pushes what is due. No time passes otherwise."""
    time_machine.move_to(timezone.now(), tick=False)

    def push(**time):
        time_machine.shift(timedelta(**time) if time else notices.DELAY)
        while notice := queue.claim_next():
            if delivery := queue.prepare(notice):
                queue.record(delivery, posting.post(delivery.message))

    return push
