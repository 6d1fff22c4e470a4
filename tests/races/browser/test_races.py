import json

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.races import boards, writer
from games.races.models import Entry, Phase, Race, Series
from games.rules import hint
from tests.config.browser.pages import expect_alerts, wait_for_routes, with_and_without_axe
from tests.races.racing import hosted, play, racer, run_of, run_out, set_scores, started
from tests.solo.browser.pages import (
    board,
    cells,
    delay_posts,
    expect_moves,
    expect_version,
    follow_hint,
    hold_posts,
    press,
    shown_cells,
)
from tests.support.browsers import PHONE
from tests.support.servers import wait_until


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def start_without_countdown(host):
    click(host, "Start")
    series = Series.objects.get()
    wait_until(lambda: series.latest_race().phase != Phase.WAITING)
    Race.objects.filter(phase=Phase.COUNTDOWN).update(deadline=0)
    writer.advance(series.pk)


@with_and_without_axe
def test_a_teacher_and_a_pupil_race_twice_with_no_accounts(visit, check):
    host = visit("/races/")
    check(host)
    click(host, "Host a race")
    expect(host.get_by_text("Nobody else can reach this address")).to_be_visible()
    pupil = visit(host.locator("#race-link").inner_text(), **PHONE)
    name = pupil.get_by_label("Name").input_value()
    check(pupil)
    click(pupil, "Join")
    expect(host.locator("#standings [data-score]")).to_have_text([name])
    for page in (host, pupil):
        check(page)

    click(host, "Start")
    expect(board(pupil)).to_be_visible()
    expect(pupil.locator("#curtain")).to_be_hidden()
    while board(pupil).get_attribute("data-score") == "0":
        follow_hint(pupil)
    score = board(pupil).get_attribute("data-score")
    expect(host.locator("#standings li")).to_have_attribute("data-score", score)
    for page in (host, pupil):
        check(page)

    series = Series.objects.get()
    run_out(series)
    expect(host.get_by_role("heading", name=f"{name} wins!")).to_be_visible()
    expect(pupil.get_by_role("heading", name="You win!")).to_be_visible()
    check(host)

    # The pupil is still watching a replay when the next race starts.
    with expect_alerts(pupil):
        pupil.locator("[data-open=replay]").click()
    expect(pupil.get_by_role("link", name="Results")).to_be_visible()
    click(host, "Race again")
    click(host, "5×5")
    expect(host.get_by_role("button", name="5×5")).to_have_attribute("aria-pressed", "true")
    start_without_countdown(host)
    expect(pupil.locator("#controls")).to_be_visible()
    assert len(cells(pupil)) == 25
    run_out(series)
    expect(pupil.locator("#totals [aria-current]")).to_have_attribute("data-points", score)
    check(pupil)


@pytest.mark.sweep
def test_a_slow_link_a_reload_and_a_second_tab_lose_nothing(visit):
    series = hosted("Sam", side=5)
    sam = racer(series, "Sam").player
    page = visit(series.get_absolute_url(), sam)
    held = hold_posts(page)
    started(series)
    expect(board(page)).to_be_visible()
    opening = cells(page)
    press(page, "left", "down", "right", "up")
    assert cells(page) == opening != shown_cells(page), "The first moves don't wait for a reply."
    wait_for_routes(page, lambda: held)
    # A post that arrived during the reload would make the new page a stale one, which drops keys.
    page.reload()
    expect(board(page)).to_be_visible()
    page.unroute_all(behavior="ignoreErrors")
    delay_posts(page, 300)
    press(page, "left", "down")
    expect(board(page)).not_to_have_attribute("data-version", "0")
    # The keys are counted from the opening, since some of them may move nothing.
    run = boards.unsaved_run(series.latest_race(), timezone.now())
    run.pk = run_of(series, "Sam").pk
    expect_moves(page, run, "ldruld")

    second = page.context.new_page()
    second.goto(page.url)
    expect(board(second)).to_be_visible()
    follow_hint(second)
    expect_version(second, run.version + 1)


@pytest.mark.sweep
def test_the_board_takes_no_key_once_the_clock_shows_zero(visit):
    series = started(hosted("Sam"))
    page = visit(series.get_absolute_url(), racer(series, "Sam").player)
    expect(board(page)).to_be_visible()
    at_zero = {"type": "state", "phase": "running", "entry": Entry.objects.get().pk, "ms": 0}
    page.route_web_socket("**/ws/**", lambda socket: socket.send(json.dumps(at_zero)))
    page.reload()
    expect(page.locator("#curtain")).to_be_visible()
    before = shown_cells(page)
    press(page, "left", "down", "right", "up")
    assert shown_cells(page) == before


@pytest.mark.sweep
def test_a_host_races_removes_a_racer_and_keeps_a_screen_for_the_room(visit, player):
    series = hosted("Sam", host=player)
    writer.join(series.pk, player, "Teacher")
    sam = visit(series.get_absolute_url(), racer(series, "Sam").player)
    host = visit(started(series).get_absolute_url(), player)
    expect(board(host)).to_be_visible()
    expect(host.locator("#standings li")).to_have_count(2)
    host.goto(f"{host.url}?watch")
    click(host, "Remove Sam")
    expect(sam.get_by_role("heading", name="You are out of this race")).to_be_visible()
    expect(host.locator("#standings li")).to_have_count(1)
    expect(host.locator("#series").get_by_text("Sam", exact=True)).to_be_hidden()
    host.get_by_text("1 racer removed").click()
    score = play(series, "Teacher", "ldru" * 4).score
    expect(host.locator("#standings li")).to_have_attribute("data-score", str(score))
    click(host, "Let Sam back in")
    expect(host.locator("#standings li")).to_have_count(2)
    expect(board(sam)).to_be_visible()
    play(series, "Sam")
    play(series, "Teacher")
    expect(sam.get_by_role("heading", name="You share first place!")).to_be_visible()


@pytest.mark.sweep
def test_a_class_of_30_fits_a_small_projector(visit, player):
    namesakes = ["Maximiliane von Hohenberg-Lang"] * 2
    series = hosted(*namesakes, *(f"Pupil {number}" for number in range(29)), host=player)
    host = visit(series.get_absolute_url(), player, viewport={"width": 1280, "height": 720})
    rows = host.locator("#standings li")

    # By a double click's second half, the next name has moved under the pointer.
    host.get_by_role("button", name="Remove Pupil 0").click()
    expect(rows).to_have_count(30)
    host.get_by_role("button", name="Remove Pupil 1", exact=True).dispatch_event(
        "click", {"detail": 2}
    )
    start_without_countdown(host)
    expect(host.locator(".leaders")).to_be_visible()
    expect(rows).to_have_count(30)
    expect(rows.last).to_be_in_viewport(ratio=1)
    name = rows.filter(has_text="(2)").locator("bdi")
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth"), "Its number is cut off."

    run_out(set_scores(series, **{namesakes[0]: 400}))
    expect(host.locator(".podium")).to_be_visible()
    expect(host.locator(".race-code")).to_be_in_viewport()
    expect(rows.last).to_be_in_viewport(ratio=1)


@pytest.mark.sweep
def test_rows_hold_still_under_a_pointer_a_finger_and_the_focus(visit, player):
    series = started(hosted("Sam", "Kim", "Lee", host=player))
    host = visit(series.get_absolute_url(), player, has_touch=True)
    names, remove_sam = host.locator("#standings li bdi"), host.get_by_label("Remove Sam")

    def overtake(name, score):
        set_scores(series, **{name: score})
        row = host.locator("#standings li", has_text=name)
        expect(row).to_have_attribute("data-score", str(score))
        expect(row.locator(".place")).to_have_text("1")

    remove_sam.hover()
    overtake("Lee", 1000)
    expect(names).to_have_text(["Sam", "Kim", "Lee"])
    below = host.get_by_label("Remove Kim").bounding_box()
    host.mouse.down()
    host.mouse.up()
    expect(host.locator("#removal")).to_contain_text("Sam was removed.")
    expect(names).to_have_text(["Kim", "Lee"])
    assert host.get_by_label("Remove Kim").bounding_box() == below
    click(host, "Undo")
    expect(names).to_have_text(["Lee", "Sam", "Kim"])

    host.keyboard.press("Tab")
    remove_sam.focus()
    overtake("Kim", 2000)
    expect(names).to_have_text(["Lee", "Sam", "Kim"])
    remove_sam.blur()
    expect(names).to_have_text(["Kim", "Lee", "Sam"])

    remove_sam.dispatch_event("touchstart")
    overtake("Sam", 3000)
    expect(names).to_have_text(["Kim", "Lee", "Sam"])
    remove_sam.dispatch_event("touchend")
    expect(names).to_have_text(["Sam", "Kim", "Lee"])


def test_a_racer_who_is_offline_at_the_end_is_told_what_did_not_count(visit):
    series = started(hosted("Sam", side=5))
    page = visit(series.get_absolute_url(), racer(series, "Sam").player)
    expect(board(page)).to_be_visible()
    follow_hint(page)
    expect_version(page, 1)
    page.context.set_offline(True)
    expect(page.locator("#play [data-clock]")).to_contain_class("stopped")
    for _ in range(3):
        press(page, hint(shown_cells(page)))
    expect(page.locator("#notice")).to_contain_text("count only if they reach the server in time")
    run_out(series)
    page.context.set_offline(False)
    expect(page.locator("#late-moves")).to_contain_text("Moves lost: 3.")
    expect(page.locator("#late-moves")).to_be_visible()
