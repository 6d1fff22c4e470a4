"""Reloads, lost connections, stopped servers and wrong clocks."""

import json
import re
import signal
import time
from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone
from playwright.sync_api import expect

from accounts.models import Player
from games.matches.play import changes, writer
from games.matches.play.pairing import start_practice
from games.realtime.models import Connection, Heartbeat
from games.realtime.sockets.base import DATABASE_DOWN
from games.rules.seats import PerSeat
from tests.accounts.helpers import PASSWORD
from tests.config.browser.pages import sampled, wake
from tests.matches.browser.pages import (
    actions_of,
    button,
    control,
    expect_online,
    expect_turn,
    expect_version,
    left_to,
    seconds_on,
    under_way,
)
from tests.matches.tables import age, do, play, stored
from tests.support.servers import wait_until

HAND = ("energy2", "move1", "tile2", "energy1")
SET_UP = {"ex": {"hand": HAND}, "versus": {"board": (2, 2) + (0,) * 14, "scores": PerSeat(60, 0)}}


def expect_the_true_clock(page, match):
    wait_until(lambda: abs(seconds_on(page, 0) - left_to(match)) < 2)


def lengthen_outage(seconds):
    """While no server runs, make its last heartbeat older. The site's time stays as it is."""
    ms = seconds * 1000
    Heartbeat.objects.update(beat_at=F("beat_at") - ms, downtime=F("downtime") - ms)


def expect_texts(page, texts):
    for selector, expected in texts.items():
        expect(page.locator(selector)).to_have_text(expected)


@pytest.mark.parametrize(
    ("game", "actions", "before_the_last", "at_the_end"),
    sampled(
        (
            "ex",
            ["play energy2", "play move1", "play energy1"],
            {"#resources b": ["2", "1"], "#hand b": ["Tile 2", "1 Energy"]},
            {"#resources b": ["3", "1"]},
        ),
        ("versus", ["slide right"], {".score": ["60"], ".tile": ["2", "2"]}, {".score": ["64"]}),
    ),
)
def test_a_reload_or_a_lost_connection_leaves_the_turn_as_it_was(
    visit, player, rival, game, actions, before_the_last, at_the_end
):
    match = under_way(player, rival, game, **SET_UP[game])
    page = visit(match.get_absolute_url(), player)
    for action in actions[:-1]:
        control(page, action).click()
    expect_version(page, 1 + len(actions))
    age(match, 100)
    page.reload()
    expect_texts(page, before_the_last)
    expect_the_true_clock(page, match)

    page.context.set_offline(True)
    expect(page.locator("#notice")).to_contain_text("Reconnecting")
    control(page, actions[-1]).click()
    page.context.set_offline(False)
    expect_texts(page, at_the_end)
    expect(page.locator("#notice")).to_be_empty()
    assert actions_of(match) == actions


@pytest.mark.parametrize(
    ("game", "how"),
    sampled(
        ("ex", signal.SIGKILL),
        ("ex", signal.SIGTERM),
        ("versus", signal.SIGKILL),
        ("versus", signal.SIGTERM),
    ),
)
def test_a_server_that_stops_for_30_seconds_costs_no_action_and_no_time(
    visit, server, player, rival, game, how
):
    actions = {"ex": ["play energy2", "play move1"], "versus": ["slide right", "slide down"]}[game]
    match = under_way(player, rival, game, **SET_UP[game])
    pages = [visit("about:blank", who) for who in (player, rival)]
    for page in pages:
        page.clock.install()
        page.goto(match.get_absolute_url())
    control(pages[0], actions[0]).click()
    expect_version(pages[1], 3)
    seat = writer.read(match.id).turn
    sockets = []
    pages[1].on("websocket", lambda socket: sockets.append(socket))

    began, before = time.monotonic(), left_to(match, seat)
    server.stop(how)
    stopped = time.monotonic()
    expect(pages[seat].locator("#notice")).to_contain_text("Reconnecting")
    expect(pages[seat].locator("#table.stopped")).to_be_visible()
    control(pages[seat], actions[1]).click()
    lengthen_outage(30)
    for page in pages:
        page.clock.run_for(30_000)
    outage = time.monotonic() - stopped
    # A browser delays new sockets after many have failed, so the page must not keep trying.
    assert len(sockets) <= 3
    server.start()

    for page in pages:
        expect_version(page, 4)
        expect(page.locator("#notice")).to_be_empty()
        expect(page.locator("#table:is(.stopped, .offline)")).to_have_count(0)
        expect_the_true_clock(page, match)
    assert actions_of(match) == actions
    assert before - left_to(match, seat) <= time.monotonic() - began - outage


def test_an_action_waits_with_a_notice_while_the_database_is_down(visit, player, rival):
    match = under_way(player, rival, hand=HAND)
    page = visit("about:blank", player)
    is_down = True

    def relay(route):
        server = route.connect_to_server()
        refusal = json.dumps({"type": "unavailable", "reason": str(DATABASE_DOWN)})
        route.on_message(lambda message: route.send(refusal) if is_down else server.send(message))

    page.route_web_socket("**/ws/ex/**", relay)
    page.goto(match.get_absolute_url())
    control(page, "play energy2").click()
    expect(page.locator("#notice")).to_have_text(str(DATABASE_DOWN))
    is_down = False
    expect_version(page, 3)
    expect(page.locator("#notice")).to_be_empty()
    assert actions_of(match) == ["play energy2"]


@pytest.mark.sweep
def test_a_bots_turn_survives_a_restart(visit, server, player):
    match = start_practice(player, "medium", game="ex", first=0)
    do(match, changes.arrive, 0)
    page = visit(match.get_absolute_url(), player)
    server.stop(signal.SIGKILL)
    play(match, "end", "play energy1")
    server.start()
    expect(page.locator("#log h3")).to_have_text(["Medium bot"])
    expect_turn(page, "you")
    assert list(stored(match).replay())[-1].position == match.position


@pytest.mark.parametrize("game", sampled("ex", "versus"))
def test_a_clock_ignores_the_devices_date_and_warns_when_it_is_low(visit, player, rival, game):
    match = under_way(player, rival, game)
    page = visit(match.get_absolute_url(), player)
    for hours in (1, -1):
        page.evaluate(
            "(now) => { Date.now = () => now }",
            (timezone.now() + timedelta(hours=hours)).timestamp() * 1000,
        )
        shown = seconds_on(page, 0)
        wait_until(lambda shown=shown: seconds_on(page, 0) != shown)
        assert abs(seconds_on(page, 0) - left_to(match)) < 60
    expect_the_true_clock(page, match)

    expect(page.locator(".clock.low")).to_have_count(0)
    age(match, left_to(match) - 29)
    expect(page.locator("#clock-0.low")).to_be_visible()
    expect(page.locator("#notice")).to_contain_text("less than 30 seconds")


@pytest.mark.parametrize("game", sampled("ex", "versus"))
def test_a_tab_whose_timer_slept_is_put_right(visit, player, rival, game):
    match = under_way(player, rival, game)
    page = visit("about:blank", player)
    is_asleep = False

    def relay(route):
        """A sleeping page hears only the pulse that keeps its socket open, until it asks."""
        server = route.connect_to_server()

        def to_page(message):
            if not is_asleep or message == '{"type": "pong"}':
                route.send(message)

        def to_server(message):
            nonlocal is_asleep
            is_asleep = is_asleep and json.loads(message) != {"type": "sync"}
            server.send(message)

        server.on_message(to_page)
        route.on_message(to_server)

    page.route_web_socket("**/ws/*/*/*", relay)
    page.goto(match.get_absolute_url())
    expect_online(page)
    is_asleep = True
    page.evaluate("() => { const now = performance.now(); performance.now = () => now }")
    age(match, 100)
    wait_until(lambda: wake(page) or not is_asleep)
    expect_the_true_clock(page, match)


@pytest.mark.sweep
def test_a_page_whose_player_was_logged_out_says_so(visit, player, rival):
    page = visit(under_way(player, rival).get_absolute_url(), player)
    expect(button(page, "Resign")).to_be_visible()
    page.context.clear_cookies()
    page.evaluate("dispatchEvent(new Event('offline')), dispatchEvent(new Event('online'))")
    page.wait_for_url("**/accounts/logged-out/?next=*")


def test_the_screen_stays_on_while_a_player_waits_on_a_person(visit, player, rival):
    match = under_way(player, rival, "versus")
    page = visit("about:blank", player)
    page.add_init_script("""
        window.locks = 0;
        navigator.wakeLock.request = async () => {
          window.locks += 1;
          return Object.assign(new EventTarget(), { release: async () => (window.locks -= 1) });
        };
    """)
    page.goto(match.get_absolute_url())
    page.wait_for_function("() => locks === 1")
    do(match, changes.resign, 1)
    page.wait_for_function("() => locks === 0")
    button(page, "Rematch").click()
    page.wait_for_function("() => locks === 1")


@pytest.mark.sweep
def test_a_guest_who_signs_up_in_another_tab_plays_on(visit, server, rival):
    match = under_way(Player.objects.create_guest(), rival, hand=HAND)
    page = visit(match.get_absolute_url(), match.seats.first().player)
    expect_online(page)
    first = Connection.objects.get()
    other_tab = page.context.new_page()
    other_tab.goto(f"{server.url}/accounts/signup/")
    for field, text in {"username": "Cy", "password1": PASSWORD, "password2": PASSWORD}.items():
        other_tab.locator(f"[name={field}]").fill(text)
    other_tab.keyboard.press("Enter")
    other_tab.wait_for_url(f"{server.url}/")
    page.bring_to_front()
    wait_until(lambda: Connection.objects.filter(topic=match.id).exclude(pk=first.pk).exists())
    expect_online(page)
    control(page, "play energy2").click()
    expect_version(page, 3)
    expect(page.locator(".seat.near h2")).to_have_text("Cy")
    expect(page).to_have_title(re.compile("Cy against Bo"))


def test_an_offline_page_keeps_saying_so_and_guesses_neither_clocks_nor_presence(
    visit, player, rival
):
    match = under_way(player, rival)
    do(match, changes.arrive, 1)
    page = visit("about:blank", player)
    page.clock.install()
    page.goto(match.get_absolute_url())
    expect(page.locator("#table.online #seat-1")).to_have_text("Connected")
    page.context.set_offline(True)
    expect(page.locator("#notice")).to_contain_text("Connection lost")
    shown = seconds_on(page, 0)
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#notice")).to_contain_text("You have no moves")
    page.clock.fast_forward("11:00")
    expect(page.locator("#notice")).to_have_text("Connection lost. Reconnecting…")
    expect(page.locator("#seat-1")).to_be_empty()
    expect(page.get_by_text("The clocks may still be running")).to_be_visible()
    assert seconds_on(page, 0) == shown

    page.context.set_offline(False)
    expect(page.locator("#seat-1")).to_have_text("Connected")
    expect(page.locator("#notice")).to_be_empty()
    expect(page.get_by_text("The clocks may still be running")).to_be_hidden()


def test_a_practice_match_pauses_while_its_tab_is_hidden(visit, player):
    match = start_practice(player, "easy", game="ex", first=0)
    page = visit(match.get_absolute_url(), player)
    expect(page.locator("#table.online.my-turn")).to_be_visible()
    expect(page.locator("#countdown")).to_be_empty()

    def hide(is_hidden):
        page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )
        wait_until(lambda: writer.read(match.id).is_paused == is_hidden)

    hide(True)
    expect(page).to_have_title(re.compile("^Paused"))
    expect(page.locator(".status-line")).to_have_text(
        "Paused until you are back", use_inner_text=True
    )
    expect(page.locator("#notice")).to_be_empty()
    expect(page.locator("#hand")).to_have_css("filter", "blur(12px)")
    hide(False)
    expect(page.locator(".status-line")).to_have_text("Your turn", use_inner_text=True)
    button(page, "Play free cards").click()
    expect(page.locator("#played li").first).to_be_visible()
