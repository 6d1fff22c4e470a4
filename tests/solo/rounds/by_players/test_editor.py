"""Drafts, their proofs, and publishing."""

import pytest
from django.test import Client

from accounts.models import Player
from games.coach.rounds import proposals
from games.coach.rounds.prover import stars_for
from games.realtime.work import queue
from games.solo.models import Draft, PlayerRound, Proposal, Round, Run
from games.solo.models import proposals as proposal_model
from games.solo.rounds.by_players import writer
from tests.matches.lobbies import client_of
from tests.realtime.working import do_job, do_next_job
from tests.solo.playing import Screen
from tests.solo.rounds.by_players.making import (
    BOARD,
    SEED,
    SOLUTION,
    Editor,
    do_jobs,
    drafted,
    proved,
    published,
)

pytestmark = pytest.mark.django_db

LOCKED = "2 4 2 4\n4 2 4 2\n2 4 2 4\n4 2 4 2"
LOCKS_AT_ONCE = "8 16 8 64\n16 32 16 128\n8 64 32 256\n512 128 512 ."


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    """Every style still plays, but only once."""
    monkeypatch.setattr(proposals, "DISTINCT_GAMES", dict.fromkeys(proposals.Style, 1))


@pytest.fixture
def editor(player):
    return Editor(client_of(player))


def test_a_visitor_makes_tries_and_publishes_a_round(client):
    editor = Editor(client)
    assert not Player.objects.exists()

    assert "data-pending" in editor.press("check", name=" <b>Two</b>  steps ").text
    do_jobs()
    page = client.get(editor.action).text
    assert "It can be cleared in 2 moves." in page
    assert "Random keys" in page

    trial = Screen(client, editor.press("try").request["PATH_INFO"]).play(SOLUTION)
    assert trial["stars"] == "3"

    page = editor.press("publish")
    round_ = PlayerRound.objects.get()
    assert page.request["PATH_INFO"] == round_.get_absolute_url()
    assert "&lt;b&gt;Two&lt;/b&gt; steps" in page.text
    assert stars_for(round_.solution, round_.terms, round_.seed) == 3
    assert not Draft.objects.exists()
    assert not Run.objects.exists()


def test_a_double_click_makes_one_draft_one_search_and_one_round(editor):
    editor.press("check")
    editor.check()
    assert (Draft.objects.count(), Proposal.objects.count()) == (1, 1)
    first, second = editor.press("publish"), editor.press("publish")
    assert first.redirect_chain == second.redirect_chain
    assert (Draft.objects.count(), PlayerRound.objects.count()) == (0, 1)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"opening": LOCKED}, "it has no first move"),
        ({"goal_tile": 32}, "can already meet the goal"),
        ({"goal_kind": "score"}, "Say how many points"),
        ({"goal_tile": 8192}, "too few tiles for the goal"),
        ({"opening": LOCKS_AT_ONCE, "goal_tile": 1024}, "the board locks before the goal is met"),
    ],
)
def test_a_round_that_cannot_be_cleared_is_refused_and_its_draft_kept(editor, typed, reason):
    assert reason in editor.check(**typed).text
    assert reason in editor.press("publish", limit=50, two_stars=5, three_stars=10).text
    assert (Draft.objects.count(), PlayerRound.objects.count()) == (1, 0)


@pytest.mark.parametrize(
    ("marks", "reason"),
    [
        ((4, 1, 3), "Three stars are out of reach"),
        ((6, 3, 2), "The marks are out of order"),
        ((6, "", 2), "Fill in all three"),
        ((9999, 1, 2), "less than or equal to 500"),
    ],
)
def test_marks_that_do_not_fit_are_refused(editor, marks, reason):
    editor.check()
    marks = dict(zip(("limit", "two_stars", "three_stars"), marks, strict=True))
    assert reason in editor.press("publish", **marks).text
    assert not PlayerRound.objects.exists()


def test_the_makers_own_marks_need_no_new_search(editor):
    editor.check()
    editor.press("publish", limit=30, two_stars=10, three_stars=28)
    assert (PlayerRound.objects.get().terms.stars(3), Proposal.objects.count()) == (2, 1)


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_proof_does_not_apply_to_a_draft_that_was_edited(editor, is_finished):
    editor.press("check")
    job = queue.claim_next()
    if is_finished:
        do_job(job)
    assert "data-pending" in editor.press("publish", goal_tile=8192).text
    assert not PlayerRound.objects.exists()
    assert Proposal.objects.get(pk=job.pk).status == ("done" if is_finished else "failed")


def test_a_trial_goes_on_when_its_proposal_finishes(editor):
    trial = Screen(editor.client, editor.press("try").request["PATH_INFO"])
    do_jobs()
    assert trial.play(SOLUTION)["state"] == "cleared"


def test_other_tiles_need_another_proof(editor):
    editor.check()
    seed = Draft.objects.get().seed
    editor.press("other tiles")
    editor.press("publish")
    assert Draft.objects.get().seed != seed


def test_players_take_turns_in_the_queue(player, rival, monkeypatch):
    first = drafted(player)
    drafted(rival)
    clock = iter(range(0, 1000, proposal_model._TURN_SECONDS))
    monkeypatch.setattr(proposal_model, "monotonic", lambda: next(clock))
    assert [do_next_job().player for _ in range(4)] == [player, rival, player, rival]
    progress = client_of(player).get(f"/rounds/proposals/{first.proposal_id}/")
    assert 'max="5" value="2"' in progress.text


@pytest.mark.parametrize(
    ("text", "reason"),
    [("2 3 . .\n" * 4, "“3” in row 1 is not a tile"), ("2 . .\n" * 3, "this board is 3×3")],
)
def test_an_unreadable_board_loses_nothing(editor, text, reason):
    page = editor.press("check", opening=text, name="Kept")
    assert page.status_code == 400
    assert all(part in page.text for part in (reason, text, 'value="Kept"'))
    assert reason in editor.client.post("/rounds/read-board/", {"opening": text}).text


def test_a_pasted_board_decides_the_size(editor):
    editor.press("save", opening="\t\t\t\t2\r\n" + "4\t\t\t\t\r\n" * 4)
    assert Draft.objects.get().cells == (0, 0, 0, 0, 2, *(4, 0, 0, 0, 0) * 4)


def test_an_edit_of_a_published_round_makes_a_new_one(player):
    old = published(player)
    editor = Editor(client_of(player), f"/rounds/new/?from={old.token}")
    editor.check(name="Renamed", limit=6, two_stars=2, three_stars=4)
    editor.press("publish")
    kept, new = PlayerRound.objects.order_by("pk")
    assert (kept.name, new.name) == ("Two steps", "Renamed")
    assert (new.terms, new.seed) == (old.terms, old.seed)


def test_nobody_else_can_see_or_change_a_draft(player, rival):
    draft, client = proved(drafted(player)), client_of(rival)
    url = draft.get_absolute_url()
    ticket = Screen(client_of(player), f"{url}try/").fields
    for other in (client, Client()):
        assert draft.name not in other.get(url, follow=True).text
        assert other.get(f"{url}try/").status_code == 404
        assert other.get(f"/rounds/proposals/{draft.proposal_id}/").status_code == 404
        other.post(f"{url}delete/")
        other.post("/play/", ticket | {"moves": "left"})
    client.post(url, Editor(client).fields | {"do": "publish", "name": "Mine"})
    assert (player.drafts.get().name, rival.drafts.get().name) == (draft.name, "Mine")
    assert not Run.objects.exists()


def test_a_maker_lists_and_deletes_drafts(player):
    draft, client = drafted(player), client_of(player)
    assert draft.get_absolute_url() in client.get("/rounds/yours/").text
    assert draft.name not in client.post(f"{draft.get_absolute_url()}delete/", follow=True).text
    assert queue.claim_next() is None


def test_the_limits_say_what_to_do_and_lose_nothing(player, editor, monkeypatch):
    monkeypatch.setattr(writer, "MOST_DRAFTS", 1)
    monkeypatch.setattr(writer, "MOST_ROUNDS", 1)
    published(player)
    editor.check()
    assert "You have published 1 rounds" in editor.press("publish").text
    page = Editor(editor.client).press("save", name="Kept")
    assert all(part in page.text for part in ("You have 1 drafts", 'value="Kept"', BOARD))
    assert (Draft.objects.count(), PlayerRound.objects.count()) == (1, 1)


def test_the_admin_gets_a_proposal_whose_solution_proves_the_saved_round():
    client = client_of(Player.objects.create_superuser("Boss"))
    form = {"side": 4, "opening": BOARD, "goal_kind": "tile", "goal_tile": 24, "seed": SEED}
    assert "24 is not a tile" in client.post("/admin/solo/round/propose/", form).text
    form["goal_tile"] = 64
    assert "data-pending" in client.post("/admin/solo/round/propose/", form).text
    do_jobs()
    assert "data-proposed" in client.post("/admin/solo/round/propose/", form).text
    marks = {"number": 41, "limit": 6, "two_stars": 2, "three_stars": 4}
    client.post("/admin/solo/round/add/", form | marks)
    assert len(Round.objects.get(number=41).solution) == len(SOLUTION)
