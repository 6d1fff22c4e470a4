"""Helpers for tests of the match page."""

from contextlib import suppress

from playwright.sync_api import expect

from games.matches.play import writer
from games.matches.play.pairing import start_match
from games.realtime.process import this_process
from tests.matches.tables import arrange, arrange_versus, take_turns
from tests.support.servers import wait_until

_OUT_OF_SIGHT = """(parts) => parts.filter((part) => {
  const { left, top, right, bottom } = part.getBoundingClientRect();
  const onTop = document.elementFromPoint((left + right) / 2, bottom - 3);
  const isCovered = !part.contains(onTop);
  return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || isCovered;
}).map((part) => part.outerHTML.slice(0, 80))"""


def control(page, action):
    return page.locator(f'[data-action="{action}"]').first


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_version(page, version):
    expect(page.locator("#board")).to_have_attribute("data-version", str(version))


def expect_turn(page, turn):
    expect(page.locator("#board")).to_have_attribute("data-turn", turn)


def expect_online(page):
    expect(page.locator("#table.online")).to_be_visible()


def assert_in_sight(page, selector):
    parts = page.locator(selector)
    with suppress(AssertionError):  # A phone's layout follows a turn of its screen late.
        wait_until(lambda: not parts.evaluate_all(_OUT_OF_SIGHT), seconds=10)
    assert parts.evaluate_all(_OUT_OF_SIGHT) == [], page.viewport_size


def seconds_on(page, seat):
    minutes, seconds = page.locator(f"#clock-{seat}").inner_text().split(":")
    return int(minutes) * 60 + float(seconds)


def left_to(match, seat=0):
    """The seconds on a seat's clock, by the database."""
    return writer.read(match.id).clocks_at(this_process().clock.now())[seat] / 1000


def under_way(player, rival, game="ex", **position):
    """A match at version 2, past its first 45 seconds, with `player` on turn."""
    match = start_match(player, rival, game=game, minutes=10, first=0)
    writer.change(match.id, lambda state, now: state._replace(running_since=now))
    take_turns(match, 2)
    if position:
        (arrange if game == "ex" else arrange_versus)(match, **position)
    return match


def actions_of(match):
    """Those after the two turns of `under_way`."""
    match.refresh_from_db()
    return [line.split(" ", 2)[2] for line in match.actions.splitlines()[2:]]


def open_holding_replies(page, match):
    """Open the match. What the server then sends waits until the returned function is called."""
    held, routes = [], []
    is_holding = False

    def relay(route):
        def to_page(message):
            # Without its pulse, the page would soon give the socket up.
            if is_holding and message != '{"type": "pong"}':
                held.append(message)
            else:
                route.send(message)

        routes.append(route)
        route.connect_to_server().on_message(to_page)

    page.route_web_socket("**/ws/*/*/*", relay)
    page.goto(match.get_absolute_url())
    expect_online(page)
    is_holding = True

    def release():
        nonlocal is_holding
        while held:
            routes[-1].send(held.pop(0))
        is_holding = False

    return release
