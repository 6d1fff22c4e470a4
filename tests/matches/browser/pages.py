"""Helpers for tests of the match page."""

from playwright.sync_api import expect

from games.matches.play import writer
from games.matches.play.pairing import start_match
from tests.matches.tables import arrange, arrange_versus, take_turns

OUT_OF_SIGHT = """(parts) => parts.filter((part) => {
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


def seconds_on(page, seat):
    minutes, seconds = page.locator(f"#clock-{seat}").inner_text().split(":")
    return int(minutes) * 60 + float(seconds)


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
        routes.append(route)
        server = route.connect_to_server()
        server.on_message(
            lambda message: held.append(message) if is_holding else route.send(message)
        )

    page.route_web_socket("**/ws/*/*/*", relay)
    page.goto(match.get_absolute_url())
    expect_online(page)
    is_holding = True

    def release():
        nonlocal is_holding
        is_holding = False
        while held:
            routes[-1].send(held.pop(0))

    return release
