import pytest

from games.solo.models import Round
from games.solo.modes import Mode, Slot
from games.solo.rounds import solutions
from tests.solo.playing import finished_run


@pytest.fixture
def round_(client, player):
    client.force_login(player)
    Round.objects.filter(number__lt=6).delete()
    return Round.objects.get(number=6)


def test_losses_open_no_part_of_the_solution(client, player, round_):
    for _ in range(3):
        run = finished_run(player, Slot(Mode.ROUND, 6))
        assert run.ending == "lost"
    assert solutions.links_for(run, player) == {}
    assert client.get("/rounds/6/solution/").status_code == 403
    assert client.post("/rounds/6/solution/play/", {"move": 1}).status_code == 403
    assert client.get("/rounds/6/first-moves/").url == "/rounds/6/"


def test_no_solution_is_offered_that_is_missing_or_for_another_board(player, round_):
    run = finished_run(player, Slot(Mode.ROUND, 6), round_.solution)
    assert solutions.links_for(run, player) == {"solution_url": "/rounds/6/solution/"}
    for change in ({"solution": ""}, {"seed": "another"}, {"limit": 99}):
        Round.objects.filter(number=6).update(**change)
        assert solutions.links_for(run, player) == {}
        round_.save()
