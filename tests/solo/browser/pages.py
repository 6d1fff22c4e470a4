"""Drives a solo page in a browser."""

from playwright.sync_api import expect

from games.rules import hint
from games.rules.runs import from_letters, to_letters
from games.solo.modes import Mode
from games.solo.play import writer
from tests.config.browser.pages import route_loaded_page, wait_for_routes
from tests.solo.playing import run_at

# Sliding left frees one cell, and no new tile there has an equal neighbour.
NEARLY_LOCKED = [0, 8, 16, 32, 64, 128, 256, 512, 8, 16, 32, 64, 64, 128, 256, 512]

STORED_LINES = "() => Object.keys(localStorage).filter(key => key.startsWith('tiledeck /'))"

_DELAY = """ms => {
    const send = XMLHttpRequest.prototype.send;
    XMLHttpRequest.prototype.send = function (body) {
        setTimeout(() => send.call(this, body), ms);
    };
}"""

_PATIENT = """() => {
    const [now, later, start] = [performance.now.bind(performance), setTimeout, performance.now()];
    performance.now = () => start + (now() - start) / 10;
    window.setTimeout = (act, ms, ...rest) => later(act, ms >= 1000 ? 10 * ms : ms, ...rest);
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
    page.wait_for_load_state("domcontentloaded")  # By then the page's scripts listen for keys.
    for direction in directions:
        page.keyboard.press(f"Arrow{direction.title()}")


def expect_version(page, version):
    expect(board(page)).to_have_attribute("data-version", str(version))


def follow_hint(page):
    version = int(board(page).get_attribute("data-version"))
    press(page, hint(cells(page)))
    expect_version(page, version + 1)


def make_patient(page):
    """Make the page's seconds ten times as long, for a test that presses keys past the known tiles.

    The page drops a key that has waited for a second, which a busy machine can bring about.
    """
    page.evaluate(_PATIENT)


def delay_posts(page, ms):
    page.evaluate(_DELAY, ms)


def middle_run(player):
    """An Easy run with one tile, in the middle. Its seed lets the keys go round and round."""
    return run_at(player, [0] * 12 + [2] + [0] * 12, Mode.EASY, seed="middle")


def expect_moves(page, run, letters):
    """The page and the database both end up with these keys applied, once and in order."""
    steps = writer.steps_for(run, from_letters(letters))
    expect_version(page, len(steps))
    run.refresh_from_db()
    assert run.moves == to_letters(step.direction for step in steps)
    assert cells(page) == drawn_cells(page) == run.cells


def shown_cells(page):
    """The values that the cells' labels give, confirmed or not."""
    labels = page.locator("#board .cell").evaluate_all("all => all.map(cell => cell.ariaLabel)")
    return [int(label.split()[-1].replace("empty", "0")) for label in labels]


class HeldPosts(list):
    """The routes of the posts that have come so far."""

    _is_holding = True

    def handle(self, route):
        if self._is_holding:
            self.append(route)
        else:
            route.continue_()

    def release(self):
        """Let these and all later posts go on. Removing the route would race with a new post."""
        self._is_holding = False
        while self:
            self.pop(0).continue_()


def stored_lines(page):
    """The keys of the moves that the outbox has stored."""
    return page.evaluate(STORED_LINES)


def hold_posts(page):
    """Keep each post from the server until the test lets its route go on."""
    held = HeldPosts()
    route_loaded_page(page, "**/play/", held.handle)
    return held


def release_posts(page, held):
    wait_for_routes(page, lambda: held)
    held.release()
