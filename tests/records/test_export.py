import json
from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.coach.review import Moment
from games.records.models import ReplayLink, Review
from games.records.models.reviews import dump_moments
from games.rules.board import Direction
from games.rules.runs import advance, from_letters, opening
from games.rules.terms import Terms
from games.solo.models import Round
from games.solo.modes import Mode, Slot
from games.solo.play import writer
from tests.matches.tables import begin
from tests.records.careers import duel, scored
from tests.solo.playing import Screen, finished_run

pytestmark = pytest.mark.django_db

EXPORT = "/profile/export/"


@pytest.fixture
def download(client, player):
    client.force_login(player)
    return lambda: client.get(EXPORT)


def test_it_is_a_file_with_a_format_and_no_password(download, player):
    response = download()
    assert response["Content-Disposition"].startswith('attachment; filename="tiledeck-')
    assert response["Cache-Control"] == "no-store"
    data = response.json()
    assert (data["format"], data["account"]["name"]) == (1, "Ada")
    assert (data["runs"], data["matches"], data["ratings"]) == ([], [], {})
    assert player.password not in response.text


def test_a_finished_run_replays_from_the_file_alone(download, player, rival):
    run = finished_run(player)
    finished_run(rival)
    [saved] = download().json()["runs"]
    terms = Terms.load(saved["terms"])
    position = opening(terms, saved["seed"])
    for direction in from_letters(saved["moves"]):
        position = advance(position, direction, terms, saved["seed"]).after
    assert position == run.position


@pytest.mark.parametrize("path", ["/classic/", "/easy/", "/daily/", "/daily/2020-01-06/"])
def test_a_run_in_progress_keeps_its_seed(download, client, path):
    screen = Screen(client, path)
    screen.move()
    response = download()
    assert len(response.json()["runs"][0]["moves"]) == 1
    assert screen.run.seed not in response.text


def test_a_run_that_goes_on_after_an_undo_keeps_its_seed(download, player):
    run = finished_run(player)
    writer.undo(run, timezone.now())
    assert run.seed not in download().text


def test_a_round_never_gives_up_its_seed_or_its_fixed_tiles(download, player):
    Round.objects.filter(number=1).update(**_round_three())
    run = finished_run(player, Slot(Mode.ROUND, 1))
    assert run.terms.first_tiles
    [saved] = download().json()["runs"]
    assert (saved["seed"], saved["terms"]["first_tiles"]) == (None, None)


def _round_three():
    return Round.fields_for(Round.objects.get(number=3).terms)


def test_a_days_seed_comes_out_only_when_the_day_can_no_longer_count(
    time_machine, download, client, player
):
    time_machine.move_to(datetime(2027, 1, 4, 12, tzinfo=UTC))
    client.force_login(player)
    day = timezone.now().date()
    seed = finished_run(player, Slot(Mode.DAILY, day=day)).seed
    finished_run(player, Slot(Mode.PRACTICE, day=day))
    time_machine.move_to(datetime(2027, 1, 5, 2, tzinfo=UTC), tick=False)
    assert [run["seed"] for run in download().json()["runs"]] == [None, None]
    time_machine.shift(1)
    assert [run["seed"] for run in download().json()["runs"]] == [seed, seed]


def test_it_has_ended_matches_and_only_the_opponents_name(download, player, rival):
    rival.email = "bo@example.com"
    rival.save()
    ended, live = duel(rival, player), begin(player, rival)
    response = download()
    data = response.json()
    [match] = data["matches"]
    assert (match["seed"], match["your_seat"], len(match["actions"])) == (ended.seed, 1, 13)
    assert match["seats"][0] == {"name": "Bo", "outcome": "won", "score": 0}
    assert (match["game"], list(data["ratings"])) == ("ex", ["ex"])
    [change] = data["ratings"]["ex"]["changes"]
    assert (change["match"], change["after"]) == (ended.pk, data["ratings"]["ex"]["shown"])
    for secret in (live.pk, live.seed, rival.email):
        assert secret not in response.text


def test_it_has_the_players_own_reviews_and_shares(download, player, rival):
    run, other, match = scored(player, 8), scored(rival, 8), duel(player, rival)
    moment = Moment(3, (2,) * 16, Direction.UP, Direction.LEFT, 0.5, "")
    for each in (run, other):
        Review.objects.create(run=each, status="done", findings=dump_moments([moment]))
    links = [ReplayLink.objects.create(**game) for game in ({"run": run}, {"match": match})]
    ReplayLink.objects.create(run=other)
    data = download().json()
    assert [(r["run"], r["moments"][0]["better"]) for r in data["reviews"]] == [(run.pk, "left")]
    assert [share["path"] for share in data["shares"]] == [li.get_absolute_url() for li in links]


def test_more_games_take_no_more_queries(download, player, rival):
    counts = []
    for games in (1, 5):
        for _ in range(games):
            scored(player, 8)
            duel(player, rival)
        with CaptureQueriesContext(connection) as queries:
            download()
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_guest_can_download_and_a_visitor_is_asked_to_log_in(client):
    assert client.get(EXPORT).url.startswith("/accounts/login/")
    Screen(client, "/classic/").move()
    data = json.loads(client.get(EXPORT).content)
    assert (data["account"]["is_guest"], len(data["runs"])) == (True, 1)


def test_downloads_are_limited(time_machine, download):
    time_machine.move_to(timezone.now(), tick=False)
    assert [download().status_code for _ in range(11)] == [200] * 10 + [429]


def test_a_seed_stays_secret_while_a_run_that_was_set_aside_uses_it(download, player):
    run = finished_run(player)
    writer.set_aside(writer.undo(run, timezone.now()))
    response = download()
    assert [item["is_set_aside"] for item in response.json()["runs"]] == [False, True]
    assert run.seed not in response.text
