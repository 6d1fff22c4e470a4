"""Tours that show a `Visitor` every page of the site, in its main states.

Add a new page to a tour here, or to `NOT_PAGES` in test_tours.py.
"""

from datetime import timedelta

from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode
from playwright.sync_api import expect

from accounts.models import Player
from accounts.names import LONGEST_NAME
from games.inbox import blocks
from games.matches.lobby import offers
from games.matches.lobby.by_days import challenges
from games.matches.play.pairing import ask_for_rematch, start_match, start_practice
from games.races import writer as race_writer
from games.records.models import Review
from games.rules import daily
from games.rules.runs import from_letters
from games.rules.time_controls import CLOCKS_BY_DAYS, DAY_MINUTES
from games.solo.models import Round, Weekday
from games.solo.modes import Mode, Slot
from tests.coach.rounds.goals import THREE_SIXTY_FOURS
from tests.matches.browser.pages import under_way
from tests.matches.by_days.helpers import by_days
from tests.matches.lobbies import resign
from tests.matches.tables import play, take_turns
from tests.races import racing
from tests.races.open_races import challenging
from tests.records.careers import attempted, duel, scored
from tests.records.puzzles.flagging import flagged
from tests.records.replayed import careless_run, finished_match, long_run, lost_match
from tests.solo.browser.pages import board, follow_hint, press
from tests.solo.playing import finished_run, run_at

TOURS = {}

# Sliding left frees one cell, and no new tile there has an equal neighbour.
NEARLY_LOCKED = [0, 8, 16, 32, 64, 128, 256, 512, 8, 16, 32, 64, 64, 128, 256, 512]


def tour(routes):
    """Marks a function that shows a `Visitor` the pages with these URL names."""

    def register(function):
        TOURS[function] = set(routes.split())
        return function

    return register


def long_named(letter="W", **fields):
    return Player.objects.create_user(letter * LONGEST_NAME, **fields)


def clear_rounds(player, last):
    for round_ in Round.objects.filter(number__lte=last):
        finished_run(player, Slot(Mode.ROUND, round_.number), round_.solution)


def today():
    return daily.day_of(timezone.now())


@tour("home solo:how_to_play solo:archive solo:map")
def overviews(visitor):
    page = visitor.arrive()
    for route in ("home", "solo:how_to_play"):
        visitor.open(route)
    page.goto("/nowhere/")
    visitor.check("error")
    page.goto(reverse("records:shared_replay", args=["0" * 32]))
    visitor.check("dead link")

    player = long_named(is_staff=True)
    clear_rounds(player, 6)
    attempted(player, 20)
    scored(player, 1_234_567)
    under_way(player, long_named("M"))
    visitor.arrive(player)
    for route in ("solo:archive", "solo:map"):
        visitor.open(route)
    visitor.open("home", query="?returning")
    visitor.click("Menu")
    visitor.check("menu")


@tour("solo:classic solo:easy solo:3x3 solo:6x6 solo:tutorial solo:lesson")
def endless_games_and_lessons(visitor):
    player = long_named()
    run_at(player, NEARLY_LOCKED, score=1_234_567, moves_made=12_345)
    run_at(player, [1024, 1024] + [0] * 23, Mode.EASY, score=20_000)
    page = visitor.arrive(player)
    for route, state in (("solo:classic", "over"), ("solo:easy", "won")):
        visitor.open(route)
        press(page, "left")
        expect(board(page)).to_have_attribute("data-state", state)
        visitor.check(f"game {state}")
    run_at(player, [2**rank for rank in range(1, 21)] + [0] * 16, Mode.SIX, kept_going=True)
    for route in ("solo:3x3", "solo:6x6", "solo:tutorial"):
        visitor.open(route)
    visitor.open("solo:lesson", 3)
    press(page, "left")
    expect(page.get_by_role("link", name="Next step")).to_be_visible()
    visitor.check("lesson learnt")


@tour("solo:round solo:try_round solo:daily solo:day solo:practice solo:try_weekday")
def rounds_and_dailies(visitor):
    page = visitor.arrive(long_named(is_staff=True, is_superuser=True))
    Round.objects.filter(number=1).update(name="A name of forty letters, the most it can")
    visitor.open("solo:round", 1)
    visitor.click("Ask the coach")
    expect(page.get_by_role("dialog")).to_be_visible()
    visitor.check("asking the coach")
    visitor.click("Cancel")
    press(page, *from_letters(Round.objects.get(number=1).solution))
    expect(board(page)).to_have_attribute("data-state", "cleared")
    visitor.check("round cleared")
    visitor.open("solo:try_round", Round.objects.latest("number").number)
    visitor.open("solo:try_weekday", 0)
    visitor.open("solo:day", today() - timedelta(days=1))

    Weekday.objects.update(goal_kind="score", goal_count=4)
    visitor.open("solo:daily")
    for number, moves in enumerate((2, 9, None)):
        attempted(Player.objects.create_user(f"Rival{number}"), moves)
    while board(page).get_attribute("data-state") == "playing":
        follow_hint(page)
    visitor.check("daily cleared")
    visitor.open("solo:practice", today())


@tour("records:rankings records:profile records:run_review")
def records(visitor):
    visitor.arrive()
    visitor.open("records:profile", query="?visitor")
    visitor.open("records:rankings", query="?empty")

    player, rival = long_named(), long_named("M")
    clear_rounds(player, 6)
    attempted(player, 20)
    duel(player, rival)
    for each, score in ((player, 123_456), (rival, 1_234_567)):
        scored(each, score, largest_tile=16384)
    run = careless_run(player)
    page = visitor.arrive(player)
    visitor.open("records:rankings")
    visitor.open("records:rankings", query="?of=rating")
    visitor.open("records:profile")
    page.goto(reverse("records:run_review", args=[run.pk]))
    expect(page.locator("[data-better]").first).to_be_visible(timeout=120_000)
    page.locator("main details").evaluate_all("all => all.forEach(one => (one.open = true))")
    visitor.check_arrival("review")
    visitor.open("records:run_replay", run.pk, query=f"?move={run.review.moments[0].moves_made}")
    run = long_run(player, 30)
    Review.objects.create(run=run, claimed_until=timezone.now() + timedelta(hours=1), chunks=9)
    visitor.open("records:run_review", run.pk, query="?waiting")


@tour("records:analysis")
def analysis_board(visitor):
    player = long_named()
    run_at(player, NEARLY_LOCKED)
    page = visitor.arrive(player)
    for cells in ("", "2,3", ",".join(map(str, NEARLY_LOCKED)), "2,4" + ",0" * 34):
        visitor.open("records:analysis", query=f"?cells={cells}")
    visitor.open("records:analysis", query="?cells=1024,512,256,128,2,0,0,64" + ",0" * 8)
    visitor.click("I choose")
    visitor.click("Left")
    expect(page.locator("#placing")).to_be_visible()
    visitor.check("choosing a new tile")


@tour("records:puzzles records:puzzle_answer")
def puzzles(visitor):
    player = long_named()
    page = visitor.arrive(player)
    visitor.open("records:puzzles", query="?none")
    [puzzle] = flagged(careless_run(player), 100)
    visitor.open("records:puzzles")
    visitor.click(puzzle.moment.played.title())
    expect(page.locator("[data-better]")).to_be_visible()
    visitor.check_arrival("a missed position")
    visitor.open("records:puzzles", query="?done")


@tour("records:coach_replay")
def lost_daily(visitor):
    player = long_named()
    Weekday.objects.update(**Weekday.fields_for(THREE_SIXTY_FOURS))
    run = finished_run(player, Slot(Mode.PRACTICE, day=today() - timedelta(days=8)), "ludu")
    page = visitor.arrive(player)
    page.goto(f"{run.slot.url}?run={run.pk}")
    expect(page.locator("[data-open=coach]")).to_be_visible(timeout=120_000)
    visitor.check_arrival("daily lost")
    page.locator("[data-open=review]").click()
    expect(page.locator("[data-better]").first).to_be_visible(timeout=120_000)
    visitor.check_arrival("review of a lost daily")
    visitor.open("records:coach_replay", run.pk)


@tour("records:match_review")
def match_reviews(visitor):
    player, rival = long_named(), long_named("M")
    page = visitor.arrive(player)
    for game in ("ex", "versus"):
        page.goto(reverse("records:match_review", args=[lost_match(player, rival, game).pk]))
        expect(page.locator("[data-better]").first).to_be_visible(timeout=120_000)
        page.locator("main details").evaluate_all("all => all.forEach(one => (one.open = true))")
        visitor.check_arrival(f"{game} review")


@tour(
    "records:run_replay records:shared_replay records:match_replay records:solution solo:from_here"
)
def replays(visitor):
    player = long_named()
    clear_rounds(player, 1)
    match = finished_match(player, long_named("M"), actions=40)
    page = visitor.arrive(player)
    visitor.open("records:solution", 1)
    visitor.open("records:match_replay", match.pk, query="?move=30")
    visitor.open("records:match_replay", match.pk, query="?move=999")
    visitor.open("records:run_replay", careless_run(player).pk, query="?move=90")
    visitor.click("Share")
    link = page.locator("#replay-link").input_value()
    visitor.check("sharing")
    visitor.arrive().goto(link)
    visitor.check_arrival("shared replay")
    visitor.click("Play from here")
    visitor.page.wait_for_url("**/from-here/")
    visitor.check_arrival("unranked run")


@tour(
    "accounts:signup accounts:login accounts:logout accounts:settings accounts:password "
    "accounts:email accounts:delete accounts:reset accounts:reset_sent accounts:reset_link "
    "accounts:logged_out"
)
def accounts(visitor):
    player = long_named(password="a long pass phrase", email=f"{'w' * 50}@example.org")
    page = visitor.arrive()
    for route in ("login", "logged_out", "reset", "reset_sent", "signup"):
        visitor.open(f"accounts:{route}")
    page.locator("main form").evaluate("form => (form.noValidate = true)")
    page.locator("main form [type=submit]").click()
    expect(page.locator(".errorlist").first).to_be_visible()
    visitor.check("form with errors")
    who = urlsafe_base64_encode(str(player.pk).encode())
    visitor.open("accounts:reset_link", who, default_token_generator.make_token(player))
    visitor.arrive(player)
    for route in ("settings", "password", "email", "delete", "logout"):
        visitor.open(f"accounts:{route}")


@tour("matches:lobby matches:challenge")
def lobby(visitor):
    under_way(long_named("A"), long_named("B"))
    host = visitor.arrive(long_named())
    host.goto(reverse("matches:lobby"))
    visitor.click("Post an offer")
    expect(host.get_by_role("button", name="Cancel")).to_be_visible()
    visitor.check("own offer")
    page = visitor.arrive(long_named("M"))
    visitor.open("matches:lobby")
    visitor.click("Challenge a friend")
    link = page.locator("#challenge-link").inner_text()
    visitor.check_arrival("challenge")
    visitor.arrive().goto(link)
    visitor.check("invitation")


@tour("matches:live_matches matches:offers matches:own_matches")
def busy_lobby(visitor):
    player, rival = long_named(), long_named("M")
    under_way(long_named("A"), long_named("B"))
    offers.post(long_named("C"), 10, game="ex", rated=True)
    resign(over := under_way(player, rival), 0)
    ask_for_rematch(over.id, 1)
    for level in ("easy", "medium", "hard"):
        start_practice(player, level, game="ex")
    visitor.arrive(player)
    for name in ("live_matches", "offers", "own_matches", "lobby"):
        visitor.open(f"matches:{name}")


@tour("matches:lobby matches:own_matches matches:opponents matches:challenge matches:match")
def matches_by_days(visitor):
    player, rival = long_named(), long_named("M")
    matches = [by_days(rival, player, 7, game) for game in ("versus", "ex")]
    resign(over := by_days(player, rival), 1)
    link = challenges.make_link(player, DAY_MINUTES, game="ex")
    sent = challenges.send(player, rival.pk, DAY_MINUTES, game="ex")
    received = challenges.send(rival, player.pk, DAY_MINUTES, game="ex")
    page = visitor.arrive(player)
    for match in matches:
        visitor.open(f"{match.game}:match", match.pk, query="?their-turn")
        take_turns(match, 1)
        expect(board(page)).to_have_attribute("data-turn", "you")
        visitor.check(f"{match.game} by days")
    visitor.open("matches:match", over.pk, query="?over")
    for name, offer in (("link", link), ("sent", sent), ("received", received)):
        visitor.open("matches:challenge", offer.token, query=f"?{name}")
    for name in ("own_matches", "opponents", "lobby"):
        visitor.open(f"matches:{name}")
    page.locator("[data-by-days]").first.check()
    visitor.check("a clock by days")


@tour("matches:match")
def practice(visitor):
    player = long_named()
    page = visitor.arrive(player)
    for game in ("versus", "ex"):
        options = {"minutes": 0, "open_scores": True, "hints": True}
        match = start_practice(player, "medium", game=game, first=0, **options)
        page.goto(match.get_absolute_url())
        expect(page.locator("#table.online")).to_be_visible()
        visitor.click("Hint")
        expect(page.locator("[data-hinted]")).to_be_visible(timeout=30_000)
        visitor.check_arrival(f"{game} hint")
    play(match, "play free", "end")
    page.locator("#open-log").click()
    expect(page.locator("#log-turns")).to_contain_text("You ended the turn")
    visitor.faults += visitor.faults_on_page("whole log")


@tour("matches:guide")
def guide(visitor):
    visitor.arrive()
    visitor.open("matches:guide")


@tour("matches:match")
def match(visitor):
    player, rival = long_named(), long_named("M")
    hand = ("multiply", "energy2", "move1", "points40", "draw_energy")
    match = under_way(player, rival, hand=hand, energy=3, moves=1)
    visitor.arrive()
    visitor.open("matches:match", match.pk, query="?watched")
    page = visitor.arrive(player)
    visitor.open("matches:match", match.pk)
    page.keyboard.press("1")
    expect(page.locator(".target").first).to_be_visible()
    visitor.check("picking a cell")
    resign(match, 1)
    expect(board(page)).to_have_attribute("data-turn", "over")
    visitor.check("match over")


@tour("matches:lobby matches:guide matches:match records:match_replay")
def versus(visitor):
    player, rival = long_named(), long_named("M")
    match = under_way(player, rival, "versus", board=(64, 64, 4, 4, 128, 128, 8, 8) + (0,) * 8)
    play(match, "slide left")
    visitor.arrive()
    visitor.open("versus:lobby")
    visitor.open("versus:guide")
    visitor.open("versus:match", match.pk, query="?watched")
    page = visitor.arrive(rival)
    visitor.open("versus:match", match.pk)
    resign(match, 0)
    expect(board(page)).to_have_attribute("data-turn", "over")
    visitor.check("Versus over")
    resign(replayable := under_way(player, rival, "versus"), 0)
    visitor.open("records:match_replay", replayable.pk, query="?move=2")


@tour("races:front races:by_code races:join races:series races:race")
def races(visitor):
    host = long_named()
    series = racing.hosted("M" * LONGEST_NAME, "Bo", "Cy", "Di", host=host)
    race_writer.remove(series.pk, racing.racer(series, "Di").pk)
    racer_page = visitor.arrive()
    visitor.open("races:by_code", "nothing")
    visitor.open("races:join", series.key)
    racer_page.get_by_label("Name").fill("M" * LONGEST_NAME)
    visitor.click("Join")
    expect(racer_page.get_by_role("heading", name="You’re in")).to_be_visible()
    visitor.check("waiting for a race")
    host_page = visitor.arrive(host)
    visitor.open("races:series", series.key)
    host_page.locator("#removed summary").click()

    racing.play(racing.started(series), "M" * LONGEST_NAME)
    expect(host_page.locator(".locked")).to_be_visible()
    visitor.check("hosting a race")
    host_page.locator("#standings li", has_text="Cy").get_by_role("button").click()
    expect(host_page.locator("#removal")).to_be_visible()
    visitor.check("a racer just removed")
    visitor.page = racer_page
    expect(board(racer_page)).to_be_visible()
    visitor.check("racing")

    first = racing.run_out(series)
    expect(racer_page.locator(".own-result")).to_be_visible()
    visitor.check("a racer's result")
    race_writer.race_again(series.pk)
    visitor.page = host_page
    expect(host_page.get_by_role("link", name="Last results")).to_be_visible()
    visitor.check("before the second race")
    racing.run_out(racing.started(series))
    expect(host_page.locator("#totals")).to_be_visible()
    visitor.check("results of a series")
    visitor.open("races:race", first.pk)
    visitor.open("races:front")


@tour("races:open_race races:host_open_race races:host_again")
def open_races(visitor):
    sender = long_named()
    run = challenging.finished(sender, format=2, browser_tiles={"after": 9, "seed": "chosen"})
    run.counts = False
    race = race_writer.challenge(run, sender.username)
    address = race.series.key, race.number
    visitor.arrive(sender)
    visitor.open("races:open_race", *address)

    friend = challenging.joined(race, "M" * LONGEST_NAME)
    visitor.arrive()
    visitor.open("races:open_race", *address, query="?invited")
    challenging.play(race, friend)
    visitor.arrive(friend)
    visitor.open("races:open_race", *address, query="?playing")
    challenging.joined(race, "Cy")
    challenging.attempt(race, friend, 40)
    second = race_writer.open_next(race, friend)
    challenging.attempt(second, friend, 80)
    challenging.attempt(second, sender, 8)
    visitor.arrive(sender)
    visitor.open("races:open_race", race.series.key, second.number, query="?tally")

    homework = challenging.set_by(sender)
    challenging.attempt(homework, challenging.joined(homework, "Bo"), 40)
    visitor.open("races:host_open_race")
    visitor.open("races:open_race", homework.series.key, 1, query="?hosting")
    race_writer.close(homework)
    visitor.open("races:open_race", homework.series.key, 1, query="?closed")
    visitor.open("races:host_again", homework.series.key, 1)


@tour("inbox:overview inbox:block")
def inbox(visitor):
    player, rival, pest = long_named(), long_named("M"), long_named("N")
    visitor.arrive()
    visitor.open("inbox:overview", query="?visitor")
    for minutes in CLOCKS_BY_DAYS:
        start_match(player, rival, game="versus", minutes=minutes, first=0)
    blocks.block(player.pk, pest.pk)
    page = visitor.arrive(player)
    for route in ("home", "inbox:overview"):
        visitor.open(route)
    for state in ("on", "off"):
        page.evaluate("state => { document.documentElement.dataset.push = state }", state)
        visitor.check(f"push is {state}")
    page.goto(blocks.page_for(rival.pk))
    visitor.check_arrival("blocking")


# `make test` takes only these. `make test-full` takes all.
MAIN_TOURS = [endless_games_and_lessons, match]
