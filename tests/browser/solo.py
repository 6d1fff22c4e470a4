"""Drives a solo page in a browser."""

from playwright.sync_api import expect

_DELAY = """ms => {
    const send = XMLHttpRequest.prototype.send;
    XMLHttpRequest.prototype.send = function (body) {
        setTimeout(() => send.call(this, body), ms);
    };
}"""


def board(page):
    return page.locator("#board")


def cells(page):
    return [int(value) for value in board(page).get_attribute("data-cells").split(",")]


def drawn_cells(page):
    """The values that the tiles show, once nothing is sliding."""
    page.wait_for_function("() => !document.querySelector('.arriving')")
    return [int(text or 0) for text in page.locator("#board .cell").all_text_contents()]


def press(page, *directions):
    for direction in directions:
        page.keyboard.press(f"Arrow{direction.title()}")


def expect_version(page, version):
    expect(board(page)).to_have_attribute("data-version", str(version))


def follow_hint(page):
    version = int(board(page).get_attribute("data-version"))
    press(page, board(page).get_attribute("data-hint"))
    expect_version(page, version + 1)


def delay_posts(page, ms):
    page.evaluate(_DELAY, ms)
