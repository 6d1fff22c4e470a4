"""Posts that are repeated, late, malformed or not the sender's to make."""

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from accounts.models import Player
from games.solo.models import Run
from games.solo.modes import Mode
from tests.solo.playing import Screen, run_at

pytestmark = pytest.mark.django_db


@pytest.fixture
def screen(client, player):
    client.force_login(player)
    screen = Screen(client, "/classic/")
    screen.move()
    return screen


def stored():
    return list(Run.objects.values())


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/classic/",
        "/easy/",
        "/rounds/",
        "/rounds/1/",
        "/daily/",
        "/daily/archive/",
        "/daily/2024-02-29/",
        "/tutorial/",
        "/tutorial/5/",
        "/how-to-play/",
    ],
)
def test_a_page_opens_for_a_crawler_and_creates_nothing(client, path):
    assert client.get(path).status_code == 200
    assert not (Player.objects.exists())
    assert not (Run.objects.exists())
    assert not (Session.objects.exists())


@pytest.mark.parametrize(
    "values",
    [
        {"moves": "sideways"},
        {"moves": ""},
        {"moves": "left,\x00"},
        {"moves": "left,right,nowhere"},
        {"moves": ",".join(["left", "right"] * 33)},
        {"moves": "left", "version": "x"},
        {"moves": "left", "version": "-1"},
        {"moves": "left", "run": "9" * 40},
        {"moves": "left", "token": "\x00"},
        {"moves": "left", "token": "a" * 33},
        {"moves": "left", "run": "", "ticket": "forged"},
        {"moves": "left", "run": "", "ticket": "é:\x00"},
        {"do": "cheat"},
        {"do": "keep going"},
    ],
)
def test_nonsense_is_refused_with_a_sentence(screen, values):
    before = stored()
    response = screen.post(**values)
    assert response.status_code == 400
    assert response.text.endswith(".")
    assert stored() == before


def test_a_refused_first_move_makes_no_guest(client):
    assert Screen(client, "/classic/").move("sideways").status_code == 400
    assert not Player.objects.exists()


@pytest.mark.parametrize("values", [{"moves": "left,right"}, {"do": "undo"}, {"do": "restart"}])
def test_a_run_is_its_owners_alone(screen, rival, values):
    before = stored()
    screen.client = Client()
    assert screen.post(**values).status_code == 403
    screen.client.force_login(rival)
    assert screen.post(**values).status_code == 403
    assert Screen(screen.client, f"/classic/?run={before[0]['id']}").fields["run"] == ""
    assert stored() == before


def test_a_move_after_the_end_is_refused(screen):
    screen.finish()
    before = stored()
    assert screen.move("left").status_code == 400
    assert stored() == before


@pytest.mark.parametrize(
    "values", [{"moves": "left,down,right"}, {"do": "undo"}, {"do": "restart"}]
)
def test_a_post_that_is_sent_again_is_applied_once(screen, values):
    post = screen.fields | values | {"token": "abc"}
    screen.post(**post)
    once, version = stored(), screen["version"]
    assert screen.post(**post).status_code == 200
    assert (stored(), screen["version"]) == (once, version)


@pytest.mark.parametrize("path", ["/easy/", "/tutorial/", "/rounds/1/", "/daily/"])
def test_a_first_post_that_is_sent_again_is_applied_once(client, path):
    screen = Screen(client, path)
    post = screen.fields | {"moves": ",".join(["left", "down"] * 30), "token": "abc"}
    screen.post(**post)
    once, cells = stored(), screen["cells"]
    assert screen.post(**post).status_code == 200
    assert (stored(), screen["cells"]) == (once, cells)


def test_a_stale_tab_gets_the_latest_board_and_changes_nothing(screen):
    other = Screen(screen.client, "/classic/")
    screen.move()
    before = stored()
    assert other.move(token="other").status_code == 409
    assert (stored(), other["cells"]) == (before, screen["cells"])
    assert "another tab" in other.html


def test_a_second_tab_with_a_fresh_board_joins_the_run_in_progress(screen):
    one, other = Screen(screen.client, "/easy/"), Screen(screen.client, "/easy/")
    one.move()
    assert other.move().status_code == 409
    assert other.run == one.run


def test_a_stale_tab_follows_a_new_game(screen):
    other = Screen(screen.client, "/classic/")
    screen.post(do="restart")
    screen.move()
    assert other.move().status_code == 409
    assert other.run == screen.run


def test_a_stale_tab_cannot_throw_away_newer_moves(screen):
    other = Screen(screen.client, "/classic/")
    screen.move()
    assert other.post(do="restart").status_code == 409
    assert not screen.run.ending


def test_a_plain_form_post_leads_back_to_the_board(client):
    screen = Screen(client, "/classic/")
    response = client.post("/play/", screen.fields | {"moves": screen["hint"]})
    assert Screen(client, response.url)["version"] == "1"


def test_without_guests_a_visitor_is_sent_to_log_in(client, settings):
    screen = Screen(client, "/classic/")
    settings.TILEDECK_GUESTS = False
    assert client.get("/classic/").url == "/accounts/login/?next=/classic/"
    assert screen.move()["HX-Redirect"].startswith("/accounts/login/")
    assert not Player.objects.exists()


@pytest.fixture
def middle(client, player):
    """One tile in the middle of a large board, so that the first keys all slide."""
    run_at(player, [0] * 12 + [2] + [0] * 12, Mode.EASY, seed="middle")
    client.force_login(player)
    return Screen(client, "/easy/")


@pytest.mark.parametrize("order", [1, -1])
def test_overlapping_posts_apply_each_move_once_in_either_order(middle, order):
    fields = middle.fields | {"token": "abc"}
    for moves in ["left", "left,down,right"][::order]:
        assert middle.post(**fields, moves=moves).status_code == 200
    assert middle.run.moves == "ldr"


@pytest.mark.parametrize(
    "values",
    [
        {"moves": "left,down", "token": "another"},
        {"moves": "left,down", "token": ""},
        {"moves": "up,down", "token": "abc"},
    ],
)
def test_only_the_same_page_can_add_to_its_own_moves(middle, values):
    fields = middle.fields
    middle.move("left", token="abc")
    middle.post(**fields | values)
    assert middle.run.moves == "l"
