import re

import pytest
from django.core.management import call_command

from games.solo import progress
from games.solo.models import Installation, Round, Run, Weekday
from games.solo.modes import Mode, Slot
from games.solo.rounds import tutorial
from games.solo.rounds.roadmap import roadmap_for
from tests.solo.playing import Screen, finished_run

pytestmark = pytest.mark.django_db


@pytest.fixture
def client(client, player):
    client.force_login(player)
    return client


def clear(player, *numbers):
    for number in numbers:
        finished_run(player, Slot(Mode.ROUND, number), Round.objects.get(number=number).solution)


def test_a_clear_opens_the_next_round_and_no_more(client, player):
    assert client.get("/rounds/2/").status_code == 403
    screen = Screen(client, "/rounds/1/").play(Round.objects.get(number=1).solution)
    assert (screen["state"], screen["stars"]) == ("cleared", "3")
    assert 'href="/rounds/2/"' in screen.html
    assert [client.get(f"/rounds/{n}/").status_code for n in (1, 2, 3, 99)] == [200, 200, 403, 404]
    assert progress.best_score(player, Mode.CLASSIC) == 0


def test_another_players_ticket_opens_no_round(client, player, rival):
    clear(player, 1)
    screen = Screen(client, "/rounds/2/")
    client.force_login(rival)
    assert screen.move().status_code == 403
    assert not rival.runs.exists()


def test_running_out_of_moves_loses_and_a_retry_deals_the_same_tiles(client, player):
    Round.objects.filter(number=1).update(goal_tile=1024)
    screen = Screen(client, "/rounds/1/")
    opening = screen["cells"]
    ending = screen.finish()["cells"]
    assert (screen["state"], screen.run.moves_made) == ("lost", screen.run.terms.limit)
    assert progress.stars_by_round(player) == {}
    screen.post(do="restart")
    assert screen["cells"] == opening
    assert screen.finish()["cells"] == ending


def test_the_best_stars_stay(player):
    clear(player, 1)
    Round.objects.filter(number=1).update(two_stars=14, three_stars=14)
    clear(player, 1)
    assert sorted(player.runs.values_list("stars", flat=True)) == [1, 3]
    assert progress.stars_by_round(player) == {1: 3}


def test_the_stars_in_reach_fall_as_each_mark_passes(client):
    Round.objects.filter(number=1).update(goal_tile=1024, limit=5, two_stars=2, three_stars=3)
    screen, in_reach = Screen(client, "/rounds/1/"), []
    while screen["hint"]:
        in_reach.append(int(re.search(r'<dd><span class="stars"[^>]*"(\d) of 3', screen.html)[1]))
        screen.move()
    assert in_reach == [3, 3, 2, 1, 1]


def test_a_round_has_no_undo(client):
    screen = Screen(client, "/rounds/1/")
    screen.move()
    assert screen.post(do="undo").status_code == 400


@pytest.mark.parametrize("edit", [lambda r: r.update(limit=1, seed="new"), lambda r: r.delete()])
def test_a_run_ends_under_the_terms_that_it_began_with(client, player, edit):
    solution = Round.objects.get(number=1).solution
    Screen(client, "/rounds/1/").play(solution[:1])
    edit(Round.objects.filter(number=1))
    assert Screen(client, "/rounds/1/").play(solution[1:])["stars"] == "3"
    assert progress.stars_by_round(player) == {1: 3}


def test_an_edit_before_the_first_move_brings_the_new_board(client):
    screen = Screen(client, "/rounds/1/")
    Round.objects.filter(number=1).update(opening=[64] + [0] * 15, goal_tile=128)
    assert screen.move().status_code == 409
    assert screen["cells"].startswith("64,0")
    assert not Run.objects.exists()


def test_a_removed_round_leaves_no_dead_end(client, player):
    clear(player, 1)
    Round.objects.filter(number=2).delete()
    assert roadmap_for(player).current.round.number == 3
    assert client.get("/rounds/3/").status_code == 200


def test_the_map_has_eight_tiers_and_opens_at_the_current_round(client, player):
    clear(player, *range(1, 7))
    roadmap = roadmap_for(player)
    assert [stop.tier.number for stop in roadmap.stops] == [n // 5 + 1 for n in range(40)]
    assert (roadmap.current.round.number, roadmap.stars) == (7, 18)
    page = client.get("/rounds/").text
    assert 'href="/rounds/7/" id="current"' in page
    assert 'href="/rounds/8/"' not in page


def test_a_site_with_no_rounds_still_has_a_home_and_a_map(client):
    Round.objects.all().delete()
    assert client.get("/").status_code == 200
    assert "no rounds" in client.get("/rounds/").text


def test_a_trial_is_for_staff_and_records_nothing(client, player):
    assert client.get("/rounds/9/try/").status_code == 403
    assert client.get("/daily/try/0/").status_code == 403
    player.is_staff = True
    player.save()
    screen = Screen(client, "/rounds/9/try/").play(Round.objects.get(number=9).solution)
    Screen(client, "/daily/try/0/").finish()
    assert screen["state"] == "cleared"
    assert progress.stars_by_round(player) == progress.stars_by_day(player) == {}
    assert not player.runs.on_record().exists()


def test_migrating_again_keeps_an_admins_edits_and_removals():
    secret = Installation.objects.get().daily_secret
    Round.objects.filter(number=1).update(limit=77)
    Round.objects.filter(number=2).delete()
    Weekday.objects.filter(number=0).update(limit=88)
    call_command("migrate", verbosity=0)
    assert (Round.objects.get(number=1).limit, Round.objects.count()) == (77, 39)
    assert Weekday.objects.get(number=0).limit == 88
    assert Installation.objects.get().daily_secret == secret


@pytest.mark.parametrize(
    ("step", "letters"), [(1, "l"), (2, "dll"), (3, "l"), (4, "lll"), (5, "ddlll")]
)
def test_each_lesson_is_cleared_by_doing_as_it_says(client, step, letters):
    assert len(tutorial.LESSONS) == 5
    assert Screen(client, f"/tutorial/{step}/").play(letters)["state"] == "cleared"


@pytest.mark.parametrize("step", tutorial.LESSONS)
def test_each_lesson_is_cleared_by_following_the_hint(client, step):
    screen = Screen(client, f"/tutorial/{step}/")
    while screen["hint"]:
        screen.move()
    assert screen["state"] == "cleared"


def test_the_tutorial_is_offered_until_it_is_skipped(client):
    assert "Take the tutorial" in client.get("/").text
    home = client.get("/tutorial/skip/", follow=True).text
    assert "Take the tutorial" not in home
    assert 'href="/tutorial/"' in home


@pytest.mark.parametrize(("moves_made", "do"), [(0, "move"), (1, "restart")])
def test_beginning_a_round_that_has_been_removed_leads_to_the_map(client, moves_made, do):
    screen = Screen(client, "/rounds/1/").play(Round.objects.get(number=1).solution[:moves_made])
    Round.objects.filter(number=1).delete()
    assert screen.move(do=do).get("HX-Redirect") == "/rounds/"
    assert "has been removed" in client.get("/rounds/").text
