import pytest
from django.utils import timezone
from playwright.sync_api import expect

from accounts.names import LONGEST_NAME
from games.html.drawing import commas
from games.matches.models import Match
from games.records.models import ReplayLink
from games.rules import daily
from games.rules.runs import from_letters
from games.solo.models import Round
from games.solo.modes import Mode, Slot
from tests.config.browser.pages import ANIMATED, wait_for_routes
from tests.records.careers import account
from tests.records.replayed import (
    boards_of,
    careless_run,
    finished_match,
    long_run,
    lost_match,
    url,
)
from tests.solo.playing import finished_run
from tests.support.browsers import LAPTOP, PHONE, assert_accessible, resize


def expect_board(page, cells):
    expect(page.locator("#board")).to_have_attribute("data-cells", commas(cells))
    page.wait_for_function("() => !document.getAnimations().length")
    drawn = page.locator("#board .cell").all_text_contents()
    assert [int(text or 0) for text in drawn] == list(cells)


def assert_fits(page):
    root = "document.documentElement"
    assert page.evaluate(f"{root}.scrollHeight <= innerHeight && {root}.scrollWidth <= innerWidth")


def test_buttons_keys_slider_and_graph_all_seek(visit, player):
    run = careless_run(player)
    boards = boards_of(run)
    page = visit(url("run_replay", run.pk), player, **ANIMATED)
    for button, move in [("Step forward", 1), ("To the end", -1), ("Step back", -2)]:
        page.get_by_role("button", name=button).click()
        expect_board(page, boards[move])
    for key, move in [("Home", 0), ("Shift+ArrowRight", 10), ("ArrowLeft", 9), ("End", -1)]:
        page.keyboard.press(key)
        expect_board(page, boards[move])
    expect(page.locator("[data-slot=score]")).to_have_text(f"{run.score:,}")

    slider = page.get_by_role("slider")
    slider.fill("100")
    slider.press("ArrowRight")
    expect_board(page, boards[101])
    expect(page.locator("#marker")).to_have_attribute("d", "M101 -4V102")
    page.locator("#graph").click()
    middle = int(slider.input_value())
    assert abs(middle - run.moves_made / 2) <= 1
    expect_board(page, boards[middle])
    page.wait_for_url(f"**/?move={middle}")
    page.reload()
    expect_board(page, boards[middle])


def test_play_pause_and_speed(visit, player):
    run = careless_run(player)
    page = visit(url("run_replay", run.pk), player, **ANIMATED)
    expect(page.get_by_role("button", name="Step back")).to_be_disabled()
    page.keyboard.press("Space")
    page.wait_for_function("() => board.dataset.version > 1")
    page.get_by_role("button", name="Pause").click()
    paused_at = int(page.get_by_role("slider").input_value())
    page.wait_for_url(f"**/?move={paused_at}")  # It follows only once the frames have stopped.
    expect_board(page, boards_of(run)[paused_at])

    # The K key plays and pauses in any alphabet and case.
    for key, label in [
        ("\N{CYRILLIC SMALL LETTER EL}", "Pause"),
        ("\N{GREEK SMALL LETTER KAPPA}", "Play"),
        ("K", "Pause"),
        ("k", "Play"),
    ]:
        page.dispatch_event("body", "keydown", {"key": key, "code": "KeyK"})
        expect(page.locator("#toggle")).to_have_attribute("aria-label", label)

    page.get_by_role("slider").fill(str(run.moves_made - 10))
    page.get_by_role("slider").blur()
    for _ in range(3):
        page.keyboard.press("+")
    expect(page.get_by_label("Speed")).to_have_value("16")
    play = page.get_by_role("button", name="Play", exact=True)
    play.click()
    expect_board(page, run.cells)
    expect(play).to_be_visible()


@pytest.mark.sweep
def test_a_drag_ends_on_its_last_frame_whatever_the_network_does(visit, player):
    run = long_run(player)
    page = visit(url("run_replay", run.pk), player)
    held, slider = [], page.get_by_role("slider")
    page.route(
        lambda address: "window=" in address and not address.endswith("=0"),
        lambda route: held.append(route),
    )

    def next_request():
        wait_for_routes(page, lambda: held)
        assert len(held) == 1
        return held.pop()

    for move in (5_000, 9_000, 13_000, 19_950):
        slider.fill(str(move))
    next_request().continue_()
    next_request().abort()
    expect(page.locator("#notice")).to_contain_text("Trying again")
    next_request().continue_()
    expect_board(page, boards_of(run)[19_950])

    slider.fill("7000")
    late = next_request()
    slider.fill("5000")
    with page.expect_response("**/?window=69"):
        late.continue_()
    expect_board(page, boards_of(run)[5_000])
    expect(slider).to_have_value("5000")


def test_without_scripts_the_form_seeks(visit, player):
    run = careless_run(player)
    page = visit(url("run_replay", run.pk), player, java_script_enabled=False)
    page.get_by_role("slider").fill("50")
    page.get_by_role("button", name="Go", exact=True).click()
    page.wait_for_url("**/?move=50")
    page.get_by_role("button", name="Step forward").click()
    expect(page.locator("#board")).to_have_attribute("data-cells", commas(boards_of(run)[51]))


@pytest.mark.sweep
def test_a_friend_watches_by_link_until_it_is_withdrawn(visit, player):
    run = careless_run(player)
    page = visit(
        url("run_replay", run.pk), player, permissions=["clipboard-read", "clipboard-write"]
    )
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Copy or send the link").click()
    expect(page.locator("#notice")).to_contain_text("Copied")

    friend = visit(page.evaluate("navigator.clipboard.readText()"), **PHONE)
    friend.get_by_role("button", name="Step forward").tap()
    expect_board(friend, boards_of(run)[1])
    page.get_by_role("button", name="Share").click()
    page.get_by_role("button", name="Stop sharing").click()
    expect(page.get_by_role("dialog")).to_contain_text("No longer shared")
    friend.get_by_role("button", name="To the end").tap()
    expect(friend.locator("#notice")).to_contain_text("no longer open")
    expect(friend.get_by_role("slider")).to_have_value("1")


@pytest.mark.sweep
@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_each_viewer_fits_the_screen_and_is_accessible(visit, player, rival, screen):
    match = finished_match(player, rival)
    finished_run(player, Slot(Mode.ROUND, 1), Round.objects.get(number=1).solution)
    page = visit(url("match_replay", match.pk), player, **screen)
    page.get_by_role("slider").fill("15")
    position = list(match.replay())[14].position
    expect(page.locator("#board")).to_have_attribute("data-version", "15")
    expect_board(page, position.board)
    for seat, side in enumerate(position.players):
        expect(page.locator(f"[data-slot=hand{seat}] .face")).to_have_count(len(side.hand))
    assert_fits(page)
    assert_accessible(page)
    for path in (url("run_replay", careless_run(player).pk), url("solution", 1)):
        page.goto(path)
        assert_fits(page)
        assert_accessible(page)


@pytest.mark.sweep
def test_a_match_steps_by_turn_and_is_played_on_from_there(visit, player, rival):
    match = lost_match(player, rival)
    positions = [match.opening, *(step.position for step in match.replay())]
    starts = [n for n in range(1, match.version) if positions[n].turn != positions[n - 1].turn]
    page = visit(url("match_replay", match.pk), player, **PHONE)
    board = page.locator("#board")
    for button, start in [("Next turn", 0), ("Next turn", 1), ("Previous turn", 0)]:
        page.get_by_role("button", name=button).tap()
        expect(board).to_have_attribute("data-version", str(starts[start]))
    # These outrun the frames, which come a hundred at a time.
    for _ in starts[2:]:
        page.keyboard.press("ArrowDown")
    expect(board).to_have_attribute("data-version", str(starts[-2]))
    assert starts[-2] > 100

    page.get_by_role("button", name="Decks").tap()
    deck = positions[starts[-2]].players[1].deck
    expect(page.locator("[data-slot=deck1] .art")).to_have_count(len(deck))
    page.get_by_role("button", name="Close").tap()
    page.get_by_role("button", name="Play from here").tap()
    page.get_by_role("radio", name="Easy").tap()
    page.get_by_role("button", name="Start practice").tap()
    page.wait_for_url(lambda address: "replays" not in address)
    practice = Match.objects.live().get()
    assert (practice.inherited, practice.seat_of(player)) == (starts[-2], 0)
    assert practice.seats.get(number=1).bot == "easy"


@pytest.mark.sweep
def test_a_run_is_played_on_from_the_frame_that_shows(visit, player):
    run = careless_run(player)
    boards = boards_of(run)
    page = visit("about:blank", player)
    for move, start in [(run.moves_made, run.moves_made - 1), (30, 30)]:
        page.goto(url("run_replay", run.pk))
        page.get_by_role("slider").fill(str(move))
        page.get_by_role("button", name="Play from here").click()
        page.wait_for_url("**/from-here/")
        expect_board(page, boards[start])
    for direction in from_letters(run.moves[30:33]):
        page.keyboard.press(f"Arrow{direction.title()}")
    expect_board(page, boards[33])
    page.get_by_role("button", name="Restart").click()
    page.get_by_role("dialog").get_by_role("button", name="Restart").click()
    expect_board(page, boards[30])


@pytest.mark.sweep
def test_the_pages_that_stand_in_for_a_replay_are_accessible(visit, player):
    finished_run(player, Slot(Mode.ROUND, 1), Round.objects.get(number=1).solution)
    Round.objects.update(solution="")
    assert_accessible(visit(url("solution", 1), player))
    run = finished_run(player, Slot(Mode.DAILY, day=daily.day_of(timezone.now())))
    page = visit(ReplayLink.objects.create(run=run).get_absolute_url())
    expect(page.get_by_role("heading")).to_have_text("No spoilers yet")
    assert_accessible(page)


CAPTION_FITS = """() => {
  const caption = document.querySelector(".caption");
  const text = caption.getBoundingClientRect();
  if (caption.scrollWidth > caption.clientWidth + 1) return false;
  if (caption.scrollHeight > caption.clientHeight + 1) return false;
  const overlaps = (box) => text.left < box.right && box.left < text.right
    && text.top < box.bottom - 1 && box.top < text.bottom - 1;
  const others = [...document.querySelectorAll("#board, .replay-seat, .playback, .counters")];
  return text.right <= innerWidth && !others.some((part) => overlaps(part.getBoundingClientRect()));
}"""


@pytest.mark.sweep
def test_the_caption_fits_small_screens_with_the_longest_names(visit):
    one, other = (account(letter * LONGEST_NAME) for letter in "WM")
    match, run = finished_match(one, other, actions=20), careless_run(one)
    page = visit("about:blank", one)
    for path in (url("match_replay", match.pk), url("run_replay", run.pk)):
        for move in (5, 9999):
            page.goto(f"{path}?move={move}")
            for width, height in [(568, 320), (375, 553), (320, 568)]:
                resize(page, width, height)
                assert page.evaluate(CAPTION_FITS), (page.url, width)
