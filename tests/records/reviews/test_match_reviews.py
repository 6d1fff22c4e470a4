"""The review of a match: its page, its links, and its place in the queue."""

import re
from functools import reduce
from html import unescape
from operator import itemgetter

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from games.bots.ex.review.reasons import Fault as ExFault
from games.bots.review import Mistake, Verdict
from games.bots.versus.review import Fault as VersusFault
from games.coach.reasons import Explanation
from games.matches import registry
from games.matches.models import Match
from games.matches.play import changes, from_here
from games.realtime.work import queue
from games.records.models import MatchReview, Review
from games.records.models.match_reviews import dump_verdicts
from games.records.reviews.findings import flagged_turn
from tests.matches import tables
from tests.realtime.working import do_next_job
from tests.records.careers import account
from tests.records.replayed import HTMX, cells_in, finished_match, long_run, lost_match, url


@pytest.fixture(autouse=True)
def _logged_in(client, player):
    client.force_login(player)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["ex", "versus"])
def test_a_review_is_asked_for_and_then_shows_the_costliest_turns(client, player, rival, game):
    match = lost_match(player, rival, game)
    path = url("match_review", match.pk)
    for linking in (match.get_absolute_url(), url("match_replay", match.pk), url("profile")):
        assert f'href="{path}" data-open="review"' in client.get(linking).text
    assert "Start the review" in client.get(path).text
    assert not MatchReview.objects.exists()
    assert "<progress" in client.post(path, follow=True).text
    do_next_job()

    page, review = unescape(client.get(path).text), MatchReview.objects.get()
    mistakes = [verdict.mistake for verdict in review.verdicts if verdict.mistake]
    assert mistakes
    assert all(review.reviewer.explain(mistake.reason) in page for mistake in mistakes)
    assert page.count('<th scope="row">') == len(review.verdicts)
    positions = [match.opening, *(step.position for step in match.replay())]
    flagged = re.findall(r'data-better="([^"]+)".*?href="([^"]+\?move=(\d+))"', page, re.DOTALL)
    for (better, link, move), mistake in zip(flagged, mistakes, strict=True):
        start = positions[int(move)]
        assert (start.turn, start.board) == (0, cells_in(client.get(link)))
        assert start.board == mistake.board
        after = reduce(match.rules.apply, better.split(","), start)
        assert after.result or after.turn == 1

    [exported] = client.get(url("export")).json()["match_reviews"]
    assert [t["better"] for t in exported["turns"] if "better" in t] == [m.better for m in mistakes]

    version = re.search(r'name="version" value="(\d+)"', page)[1]
    client.post(url("play_from_here", match.pk), {"version": version, "level": ""})
    practice = Match.objects.live().get()
    assert (practice.position.board, practice.seat_of(player)) == (mistakes[0].board, 0)


def test_each_player_has_a_review_of_their_own_computed_once(client, player, rival):
    path, theirs = url("match_review", finished_match(player, rival, 40).pk), Client()
    theirs.force_login(rival)
    for visitor in (client, client, theirs):
        visitor.post(path)
    own, other = do_next_job(), do_next_job()
    client.post(path)
    assert queue.claim_next() is None
    assert [1 - v.chance for v in own.verdicts] == pytest.approx([v.chance for v in other.verdicts])
    assert all(verdict.turn % 2 for verdict in own.verdicts if verdict.mistake)
    assert not any(verdict.turn % 2 for verdict in other.verdicts if verdict.mistake)


@pytest.mark.parametrize("actions", [0, 2])
def test_a_match_resigned_in_its_first_turn(client, player, rival, actions):
    path = url("match_review", finished_match(player, rival, actions).pk)
    client.post(path)
    do_next_job()
    assert "Too short to review" in client.get(path, headers=HTMX).text


def test_turns_from_before_a_takeover_are_not_the_players_mistakes(client, player, rival):
    lost = lost_match(player, rival)
    MatchReview.ask_for(lost.seats.get(number=0))
    first, second, *_ = (verdict for verdict in do_next_job().verdicts if verdict.mistake)
    practice = from_here.start(lost, second.start, player, "easy")
    tables.do(practice, changes.arrive, 0)
    tables.play(practice, *second.mistake.made)
    tables.do(practice, changes.resign, 0)
    MatchReview.ask_for(practice.seats.get(number=0))
    verdicts = do_next_job().verdicts
    assert [verdict for verdict in verdicts if verdict.mistake] == [second]
    assert verdicts[first.turn - 1] == first._replace(mistake=None)
    page = client.get(url("match_review", practice.pk)).text
    assert "Before you took over" in page
    assert f"taken over at turn {second.turn}" in page


@pytest.mark.slow
@pytest.mark.parametrize("game", ["ex", "versus"])
def test_a_turn_has_one_number_on_every_page(client, player, rival, game):
    lost = lost_match(player, rival, game)
    MatchReview.ask_for(lost.seats.get(number=0))
    verdict = next(verdict for verdict in do_next_job().verdicts[2:] if verdict.mistake)
    label = re.compile(rf"\bTurn {verdict.turn}\b")
    assert label.search(client.get(url("match_review", lost.pk)).text)
    assert label.search(client.get(url("match_replay", lost.pk), {"move": verdict.start}).text)

    practice = from_here.start(lost, verdict.start, player, "easy")
    tables.do(practice, changes.arrive, 0)
    tables.play(practice, *verdict.mistake.made)
    log = client.get(f"{practice.get_absolute_url()}log/").text
    assert re.findall(r'<th scope="row">(\d+)<', log)[-1] == str(verdict.turn)
    assert re.search(rf"\bTurn {verdict.turn + 1}\b", client.get(url("profile")).text)
    tables.do(practice, changes.resign, 0)
    for path in (url("profile"), practice.get_absolute_url(), url("match_replay", practice.pk)):
        assert f"taken over at turn {verdict.turn}" in client.get(path).text


@pytest.mark.parametrize(("loser", "percent"), [(0, "0"), (1, "100")])
def test_the_chart_of_a_resigned_match_ends_at_the_result(client, player, rival, loser, percent):
    match = tables.begin(player, rival, game="versus")
    tables.take_turns(match, 4)
    tables.do(match, changes.resign, loser)
    client.post(url("match_review", match.pk))
    do_next_job()
    page = client.get(url("match_review", match.pk)).text
    rows = re.findall(r'<th scope="row">(\w+)</th><td class="number">(\d+)%', page)
    assert [turn for turn, _ in rows] == ["1", "2", "3", "4", "Result"]
    assert rows[-1][1] == percent
    assert ("was still" in page) == (loser == 0 and int(rows[-2][1]) >= 25)


def test_a_reason_stored_in_format_1_is_checked_when_read(player, rival):
    seat = lost_match(player, rival, "versus").seats.get(number=0)
    MatchReview.ask_for(seat)
    sound = do_next_job().verdicts
    unsound = Explanation(VersusFault.LEFT_MERGE, {"points": 2, "instead": 1})
    stored = [v._replace(mistake=v.mistake and v.mistake._replace(reason=unsound)) for v in sound]
    assert stored != sound
    MatchReview.objects.update(findings=dump_verdicts(stored) | {"format": 1})
    assert MatchReview.objects.get().verdicts == sound


def test_the_steps_that_differ_stand_out():
    made = ["play move1", "play energy2", "slide left", "buy tile4", "end"]
    better = ["play energy2", "play move1", "slide up", "buy tile4", "end"]
    board, reason = (4, 0, 0, 4, 0, 2, 0, 0, 0), Explanation(ExFault.MISSED_POINTS, {"points": 8})
    verdict = Verdict(3, 9, 0.3, Mistake(board, -8, made, better, 0.45, reason, {}))
    turn = flagged_turn(verdict, registry.get("ex").reviewer)
    made, better = turn["made"], turn["better"]
    for option in (made, better):
        assert [step["is_shared"] for step in option["steps"]] == [True, False, True]
    shown = itemgetter("board", "points", "percent")
    assert shown(made) == ((4, 0, 0, 4, 2, 0, 0, 0, 0), 0, 30)
    assert shown(better) == ((8, 0, 2, 0, 0, 0, 0, 0, 0), 8, 45)


def test_only_ones_own_finished_matches_are_reviewed(client, player, rival):
    own, others = finished_match(player, rival, 9), finished_match(rival, account("Cy"), 9)
    called_off = tables.begin(player, rival)
    tables.do(called_off, changes.call_off, 0)
    live = tables.begin(player, rival)
    refusals = [
        (Client(), own.pk, 403),
        (client, others.pk, 403),
        (client, live.pk, 403),
        (client, called_off.pk, 400),
        (client, "nosuchmatch", 404),
    ]
    for visitor, match_id, status in refusals:
        assert visitor.get(url("match_review", match_id)).status_code == status
        assert visitor.post(url("match_review", match_id)).status_code == status
    assert not MatchReview.objects.exists()
    for path in (
        called_off.get_absolute_url(),
        others.get_absolute_url(),
        url("match_replay", others.pk),
    ):
        assert 'data-open="review"' not in client.get(path).text


def test_runs_and_matches_wait_in_one_queue(player, rival):
    mine, theirs = finished_match(player, rival, 9).seats.all()
    run = long_run(player, 1)
    with time_machine.travel(timezone.now(), tick=False) as clock:
        asked = []
        for ask, subject in (
            (MatchReview.ask_for, mine),
            (Review.ask_for, run),
            (MatchReview.ask_for, theirs),
        ):
            asked.append(ask(subject))
            clock.shift(1)
        assert [queue.waiting_before(review) for review in asked] == [0, 2, 1]
        assert [do_next_job(), do_next_job(), do_next_job()] == [asked[0], asked[2], asked[1]]


def test_a_review_goes_with_its_players_account(player, rival):
    reviews = [MatchReview.ask_for(seat) for seat in finished_match(player, rival, 9).seats.all()]
    player.delete()
    assert list(MatchReview.objects.all()) == reviews[1:]


def test_findings_of_a_newer_format_are_not_misread():
    with pytest.raises(ValueError, match="newer"):
        _ = MatchReview(findings={"format": 3}).verdicts


@pytest.mark.parametrize(("game", "faults"), [("ex", ExFault), ("versus", VersusFault)])
def test_every_reason_has_a_sentence(game, faults):
    reviewer = registry.get(game).reviewer
    params = {"points": 1024, "instead": 8, "energy": 3, "percent": 90}
    params |= {"bought": "tile4", "better": "move2"} if game == "ex" else {}
    sentences = {reviewer.explain(Explanation(fault, params)) for fault in faults}
    assert len(sentences) == len(faults)
    assert not any(re.search(r"1024|tile4|move2|%[(%]", sentence) for sentence in sentences)
