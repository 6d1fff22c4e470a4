"""What is pushed, when, and what follows each reply of the push service."""

import re
import time
from datetime import timedelta

import pytest
from django.db import transaction
from django.utils.http import http_date
from django.utils.translation import gettext_lazy

from accounts.models import Player
from games.inbox import blocks, notices
from games.inbox.models import Notice, Subscription
from games.inbox.push import posting, queue, subscriptions
from games.inbox.waiting import Kind
from tests.inbox.stand_in import claims_in

pytestmark = pytest.mark.django_db

A_DAY = {"time_left": timedelta(days=1), "warn_at": timedelta(hours=4)}
WARNING = "Time is running out"


@pytest.fixture
def phone(push_after, subscribe, player):
    return subscribe(player, Host="localhost:8000")


def test_a_post_is_signed_and_encrypted_as_the_rfcs_ask(
    phone, source, player, push_after, push_service
):
    source.announce(player, title="Your turn against Bo", detail="Versus", **A_DAY)
    push_after()
    assert phone.notifications == [
        {
            "title": "Your turn against Bo",
            "body": "Versus · 24 hours left",
            "url": "/a/",
            "lang": "en",
            "icon": "/static/icons/icon-192.png",
            "check": subscriptions.check_url(Subscription.objects.get()),
        }
    ]
    ((headers, _),) = phone.posts
    assert (headers["Content-Encoding"], headers["TTL"]) == ("aes128gcm", "86395")
    assert re.fullmatch(r"[A-Za-z0-9_-]{32}", headers["Topic"])
    claims = claims_in(headers["Authorization"], phone.client.post("/inbox/push/key/").text)
    assert 3600 < claims.pop("exp") - time.time() < 24 * 3600
    assert claims == {"aud": push_service.url, "sub": "https://localhost"}


@pytest.mark.parametrize("letter", ["😀", "\1"])
def test_the_longest_words_fit_the_size_that_every_service_takes(
    letter, phone, source, player, push_after
):
    source.announce(player, "/" * 200, title=letter * 5000, detail=letter * 5000)
    push_after()
    assert len(phone.posts[0][1]) <= 4096
    assert phone.titles == [letter * 250]


def test_each_browser_is_told_in_its_language_unless_the_account_chose_one(
    phone, subscribe, source, player, push_after
):
    german = subscribe(player, **{"Accept-Language": "de"})
    source.announce(player, title=gettext_lazy("Log in"))
    push_after()
    Player.objects.update(language="de")
    notices.send([player.pk], "/a/")
    push_after()
    assert (phone.titles, german.titles) == (["Log in", "Anmelden"], ["Anmelden"] * 2)


def test_a_turn_is_announced_once_and_warned_of_once(phone, source, player, push_after):
    source.announce(player, **A_DAY)
    for _ in range(19):
        push_after(hours=1)
    assert phone.titles == ["Your turn"]
    for _ in range(5):
        push_after(hours=1)
    assert phone.titles == ["Your turn", WARNING]
    assert phone.notifications[1]["body"] == "Your turn · 4 hours left"
    assert len({headers["Topic"] for headers, _ in phone.posts}) == 1
    assert not Notice.objects.exists()


def test_a_warning_waits_for_a_clock_that_stood_still(phone, source, player, push_after):
    source.announce(player, **A_DAY)
    push_after()
    source.add(player, **A_DAY | {"time_left": timedelta(hours=26)})
    push_after(hours=21)
    assert phone.titles == ["Your turn"]
    push_after(hours=1)
    assert phone.titles == ["Your turn", WARNING]


def test_a_warning_comes_sooner_when_its_item_is_planned_again(phone, source, player, push_after):
    source.announce(player, **A_DAY)
    push_after()
    source.add(player, **A_DAY | {"time_left": timedelta(hours=5)})
    notices.plan_again("/a/")
    push_after()
    assert phone.titles == ["Your turn"]
    push_after(hours=1)
    assert phone.titles == ["Your turn", WARNING]


def test_an_item_that_has_gone_is_not_pushed(phone, source, player, push_after):
    source.announce(player, **A_DAY)
    source.remove(player)
    push_after()
    assert phone.posts == []
    assert not Notice.objects.exists()


def test_nothing_is_pushed_for_a_move_that_is_rolled_back(phone, source, player, push_after):
    with transaction.atomic():
        source.announce(player)
        transaction.set_rollback(True)
    push_after()
    assert phone.posts == []


def test_a_player_who_was_looking_gets_only_the_warning(phone, source, player, push_after):
    source.announce(player, **A_DAY)
    push_after(seconds=4)
    notices.mark_seen(player.pk, "/a/")
    push_after()
    push_after(hours=20)
    assert phone.titles == [WARNING]


def test_a_warning_waits_until_the_player_has_left_the_page(phone, source, player, push_after):
    source.announce(player, **A_DAY)
    push_after()
    push_after(hours=19, minutes=58)
    for _ in range(5):
        notices.mark_seen(player.pk, "/a/")
        push_after(minutes=1)
    assert phone.titles == ["Your turn"]
    push_after(minutes=1)
    assert phone.titles == ["Your turn", WARNING]


def test_a_turn_from_before_push_was_on_gets_its_warning(subscribe, source, player, push_after):
    source.announce(player, **A_DAY)
    phone = subscribe(player)
    push_after()
    push_after(hours=20)
    assert phone.titles == [WARNING]


def test_a_block_stops_a_persons_notices_but_not_the_clocks(
    phone, source, player, rival, push_after
):
    source.announce(player, "/turn/", sender_id=rival.pk, **A_DAY)
    source.announce(player, "/challenge/", kind=Kind.CHALLENGE, sender_id=rival.pk)
    blocks.block(player.pk, rival.pk)
    push_after()
    push_after(hours=20)
    assert phone.titles == [WARNING]


def test_one_persons_notices_are_limited_apart_from_turns(phone, source, player, rival, push_after):
    for number in range(7):
        source.announce(player, f"/turn/{number}/", sender_id=rival.pk)
        source.announce(player, f"/{number}/", kind=Kind.RESULT, title="Beaten", sender_id=rival.pk)
    push_after()
    assert (phone.titles.count("Your turn"), phone.titles.count("Beaten")) == (7, 5)


def test_announcing_costs_one_query_without_push(player, django_assert_num_queries):
    with django_assert_num_queries(1):
        notices.send([player.pk], "/a/")


@pytest.mark.parametrize("status", [404, 410])
def test_an_expired_subscription_is_deleted(status, phone, source, player, push_after):
    phone.status = status
    source.announce(player, **A_DAY)
    push_after()
    assert not Subscription.objects.exists()
    assert not Notice.objects.exists()
    assert '<meta name="push" content=""' in phone.client.get("/inbox/").text


@pytest.mark.parametrize("status", [301, 302, 307, 400, 403, 413])
def test_a_refusal_is_logged_and_a_redirect_is_not_followed(
    status, phone, source, player, push_after, push_service, caplog
):
    elsewhere = push_service.new_browser()
    phone.status, phone.headers = status, {"Location": elsewhere.endpoint}
    source.announce(player)
    push_after()
    push_after(days=1)
    assert (len(phone.posts), elsewhere.posts) == (1, [])
    assert Subscription.objects.exists()
    assert f"answered {status}" in caplog.text
    assert "/push/0" not in caplog.text


@pytest.mark.parametrize("status", [429, 500, 503])
def test_a_failure_is_tried_again_four_times(status, phone, source, player, push_after):
    phone.status = status
    source.announce(player)
    push_after()
    for posts, minutes in enumerate([1, 5, 30, 120], start=1):
        push_after(minutes=minutes, seconds=-1)
        assert len(phone.posts) == posts
        push_after(seconds=1)
    assert len(phone.posts) == 5
    assert not Notice.objects.exists()


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_holds_all_of_a_browsers_notices(as_date, phone, source, player, push_after):
    phone.status = 429
    phone.headers = {"Retry-After": http_date(time.time() + 605) if as_date else "600"}
    source.announce(player, "/a/")
    source.announce(player, "/b/")
    push_after()
    phone.status = 201
    push_after(seconds=598)
    assert len(phone.posts) == 1
    push_after(seconds=3)
    assert len(phone.posts) == 3


@pytest.mark.parametrize("header", ["soon", "-5", "9" * 30])
def test_an_odd_retry_after_delays_by_at_most_a_day(header, phone, source, player, push_after):
    phone.status, phone.headers = 503, {"Retry-After": header}
    source.announce(player)
    push_after()
    push_after(days=1)
    assert len(phone.posts) == 2


def test_a_service_that_never_answers_is_given_up_on(
    phone, source, player, push_after, monkeypatch
):
    monkeypatch.setattr(posting, "TIMEOUT_SECONDS", 0.01)
    phone.may_answer.clear()
    source.announce(player)
    push_after()
    assert Notice.objects.get().failures == 1


def test_nothing_is_posted_to_a_service_that_is_off_the_list(
    phone, source, player, push_after, settings
):
    settings.TILEDECK_PUSH_SERVICES = {}
    source.announce(player)
    push_after()
    assert phone.posts == []


def test_another_server_takes_over_only_when_a_claim_runs_out(
    phone, source, player, push_after, time_machine
):
    source.announce(player)
    time_machine.shift(notices.DELAY)
    assert queue.claim_next()
    push_after(seconds=119)
    assert phone.posts == []
    push_after(seconds=1)
    assert phone.titles == ["Your turn"]


def test_a_turn_that_comes_during_a_post_is_not_lost(
    phone, source, player, push_after, time_machine
):
    source.announce(player)
    time_machine.shift(notices.DELAY)
    delivery = queue.prepare(queue.claim_next())
    source.announce(player, title="Your turn again")
    queue.record(delivery, posting.post(delivery.message))
    push_after()
    assert phone.titles == ["Your turn", "Your turn again"]
