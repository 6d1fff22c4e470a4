"""Practice against a bot: its options, what they show, and what becomes of a paused match."""

import re
from random import Random

import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from games.matches import registry
from games.matches.lobby import offers
from games.matches.models import Match
from games.matches.page import parts, whole_log
from games.matches.page.snapshots import snapshot_of
from games.matches.play import changes, pairing, writer
from games.matches.play.pairing import start_practice
from games.records.profile import figures
from tests.matches.lobbies import HTMX, client_of, resign
from tests.matches.tables import begin, do, in_both_games, play, stored

pytestmark = pytest.mark.django_db

DAY = 24 * 3600


def practice(player, game="ex", **options):
    match = start_practice(player, "easy", game=game, first=0, **options)
    do(match, changes.arrive, 0)
    return match


def play_on(match, turns):
    """Both seats play as the Medium bot does."""
    bot, state = registry.get(match.game).bots["medium"], writer.read(match.id)
    while sum(state.turns) < turns and not state.is_over:
        state = play(match, *bot(state.view(state.turn), Random(state.version)))
    return state


def options_in(page):
    form = re.search(r'<form id="practice".*?</form>', page.text, re.S)[0]
    clock = re.search(r'<option value="(\d+)" selected', form)
    return int(clock[1]) if clock else 0, re.findall(r'name="(\w+)"[^>]* checked', form)


@in_both_games
@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"minutes": 5}, (5, False, False)),
        ({"minutes": 0}, (0, False, False)),
        ({"minutes": 5, "open_scores": "on"}, (5, True, False)),
        ({"minutes": 5, "hints": "on"}, (5, False, True)),
    ],
)
def test_any_option_marks_a_match_as_assisted(client, game, fields, expected):
    table = client.post(f"/{game}/practise/", {"level": "easy"} | fields, follow=True).text
    match, is_assisted = Match.objects.get(), expected != (5, False, False)
    assert (match.minutes, match.open_scores, match.hints) == expected
    assert match.assisted == Match.objects.assisted().exists() == is_assisted
    shown = [text in table for text in ("Assisted", "∞", 'id="open-log"', 'id="ask-hint"')]
    assert shown == [is_assisted, not match.minutes, match.open_scores, match.hints]


@pytest.mark.parametrize("path", ["/ex/offers/", "/ex/quick/", "/ex/challenge/"])
def test_people_get_none_of_the_options(player, rival, path):
    client = client_of(player)
    assert client.post(path, {"minutes": 0}).status_code == 400
    client.post(path, {"minutes": 5, "open_scores": "on", "hints": "on"})
    assert not offers.accept(player.offers.get().token, rival).assisted


def test_only_a_first_match_of_a_game_has_no_clock_by_default(client, player, rival):
    assert options_in(client.get("/ex/")) == (0, [])
    resign(begin(player, rival), 0)
    assert options_in(client_of(player).get("/ex/")) == (10, [])
    assert options_in(client_of(player).get("/versus/")) == (0, [])


@pytest.mark.parametrize(
    ("cookie", "minutes", "ticked"),
    [
        ("minutes=15&hints=on", 15, ["hints"]),
        ("minutes=0&open_scores=on&hints=on", 0, ["open_scores", "hints"]),
        ("minutes=7&hints=%&&=", 0, []),
    ],
)
def test_the_options_are_remembered_also_for_a_bot_meanwhile(client, cookie, minutes, ticked):
    client.cookies["tiledeck_practice"] = cookie
    assert options_in(client.get("/ex/")) == (minutes, ticked)
    client.post("/ex/practise/", {"level": "easy", "options": "remembered"})
    match = Match.objects.get()
    assert (match.minutes, match.hints) == (minutes, "hints" in ticked)


@in_both_games
@pytest.mark.parametrize("options", [{}, {"minutes": 0, "hints": True}, {"open_scores": True}])
def test_only_open_scores_show_the_bots_score_and_the_log(player, game, options):
    match = practice(player, game, **options)
    state = play_on(match, 12)
    own, bots = state.rules.scores(state.position)
    snapshot = snapshot_of(state, 0, ["Ada", "Bot"], now=0)
    assert snapshot.play.scores == (own, bots if match.open_scores else None)
    assert (f">{bots}<" in parts.draw(snapshot)["seat_1"]) == match.open_scores
    log = client_of(player).get(f"{match.get_absolute_url()}log/")
    assert log.status_code == (200 if match.open_scores else 403)


def test_open_scores_show_nothing_else_of_the_bots_side(player):
    state = play_on(practice(player, open_scores=True), 6)
    drawn, closed = (
        parts.draw(snapshot_of(state._replace(open_scores=is_open), 0, ["Ada", "Bot"], now=0))
        for is_open in (True, False)
    )
    assert [name for name in drawn if drawn[name] != closed[name]] == ["seat_1"]


@in_both_games
def test_the_whole_log_has_every_turn_and_adds_up(player, game):
    match = practice(player, game, open_scores=True)
    state = play_on(match, 12)
    turns = whole_log.page_of(stored(match), 0).turns
    assert [turn.is_own for turn in turns] == [True, False] * 6
    assert sum(line.times for turn in turns for line in turn.lines) == match.version
    scores = [sum(line.points for turn in turns[seat::2] for line in turn.lines) for seat in (0, 1)]
    assert scores == [*state.rules.scores(state.position)] == [*turns[-1][-2:]]
    resign(match, 0)
    assertContains(client_of(player).get(f"{match.get_absolute_url()}log/"), "<tr", 13)


def test_nobody_else_reads_a_log(client, player, rival):
    assisted, between_people = practice(player, open_scores=True), begin(player, rival)
    for reader, match in [
        (client, assisted),
        (client_of(rival), assisted),
        (client, between_people),
        (client_of(player), between_people),
    ]:
        assert reader.get(f"{match.get_absolute_url()}log/").status_code == 403


@in_both_games
@pytest.mark.parametrize("minutes", [0, 5])
def test_a_bot_waits_for_a_first_action(player, wait, game, minutes):
    match = practice(player, game, minutes=minutes)
    wait(240 if minutes else 30 * DAY)
    assert writer.end_if_overdue(match.id).is_running


@in_both_games
@pytest.mark.parametrize("hints", [True, False])
def test_every_record_of_an_assisted_match_says_so(player, game, hints):
    client, match = client_of(player), practice(player, game, hints=hints)
    play_on(match, 2)
    resign(match, 0)
    replay = reverse("records:match_replay", args=[match.id])
    for path in (match.get_absolute_url(), replay, "/profile/"):
        assert ("Assisted" in client.get(path).text) == hints, path
    assert client.get(reverse("records:export")).json()["matches"][0]["assisted"] == hints
    rows = [row for record in figures.matches(player) for row in record.results]
    assert rows == [("Easy bot, assisted" if hints else "Easy bot", 0, 0, 1)]


def test_a_rematch_keeps_the_options(player):
    resign(match := practice(player, minutes=0, hints=True), 0)
    again = Match.objects.get(pk=pairing.ask_for_rematch(match.id, 0).rematch)
    assert (again.minutes, again.open_scores, again.hints) == (0, False, True)


@pytest.mark.slow
@in_both_games
def test_a_paused_match_is_easy_to_find_until_it_is_cleared_away(player, wait, game):
    client, match = client_of(player), practice(player, game, minutes=0)
    play_on(match, 4)
    do(match, changes.leave, 0)
    pages = ["/", "/ex/", "/versus/", "/ex/yours/", "/profile/"]
    wait(13 * DAY + 60)
    assert writer.end_if_overdue(match.id).is_paused
    for path in pages:
        assertContains(client.get(path), f'href="{match.get_absolute_url()}"', 1)
    assert re.search(r"Turn 5 ·\s+Kept for 1 day\b", client.get("/ex/").text)
    for path in ["/classic/", "/profile/?show=classic"]:
        assertNotContains(client.get(path), match.id)
    wait(DAY)
    assert writer.end_if_overdue(match.id).result.reason == "abandoned"
    for path in pages:
        assertNotContains(client.get(path), match.id)
    assertContains(client.get(match.get_absolute_url()), "paused for two weeks")


def test_several_paused_matches_share_one_banner_and_each_has_its_tab(player):
    client, ex, versus = client_of(player), practice(player), practice(player, "versus")
    assertContains(client.get("/"), '/yours/">See them', 1)
    page = client.get("/profile/?show=versus")
    assertContains(page, versus.id)
    assertNotContains(page, ex.id)


def test_only_its_player_discards_a_match_and_only_against_a_bot(client, player, rival):
    match, between_people = practice(player), begin(player, rival)
    play_on(match, 4)
    for who, which in [
        (client, match),
        (client_of(rival), match),
        (client_of(player), between_people),
    ]:
        who.post(f"/ex/practise/{which.id}/discard/")
    assert Match.objects.live().count() == 2
    for _ in range(2):
        reply = client_of(player).post(f"/ex/practise/{match.id}/discard/", headers=HTMX)
        assert reply.status_code == 204
    assert (stored(match).reason, match.winner) == ("called_off", None)
