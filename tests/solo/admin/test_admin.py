import re
from datetime import UTC, date, datetime, timedelta

import pytest
import time_machine
from django.contrib.auth.models import Permission
from django.urls import reverse

from accounts.models import Player
from games.coach.rounds import assessment
from games.coach.rounds.prover import stars_for
from games.rules.goals import Goal, GoalKind
from games.solo import progress, reports, words
from games.solo.models import ProofJob, Round, Weekday, proofs
from games.solo.modes import Mode, Slot
from games.solo.rounds import stock
from tests.realtime.working import do_next_job
from tests.rules.boards import board
from tests.solo.playing import Screen, finished_run

ROUNDS = "/admin/solo/round/"
WEEKDAYS = "/admin/solo/weekday/"
NEW_ROUND = {
    "number": 41,
    "name": "Encore",
    "seed": "encore",
    "side": 4,
    "goal_kind": "tile",
    "goal_tile": 32,
    "limit": 40,
    "two_stars": 8,
    "three_stars": 16,
}


@pytest.fixture
def staff(client, db):
    user = Player.objects.create_superuser("Boss")
    client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture(autouse=True)
def _one_good_game(monkeypatch):
    """The good player's games are the slow part of a proof, and no test here reads their share."""
    monkeypatch.setattr(assessment, "_GOOD_GAMES", 1)


def page_of(saved):
    return reverse(f"admin:solo_{saved._meta.model_name}_change", args=[saved.pk])


def edit(staff, saved, **changes):
    """Post the form back as the browser would, with some fields changed."""
    form = staff.get(page_of(saved)).context["adminform"].form
    shown = {field.name: field.value() for field in form if field.value() is not None}
    return staff.post(page_of(saved), shown | changes, follow=True)


def ask_for_proof(staff, selected, page=ROUNDS):
    """The address of the page that waits for the proof."""
    chosen = [saved.pk for saved in selected]
    return staff.post(page, {"action": "prove", "_selected_action": chosen}).url


def prove(staff, selected, page=ROUNDS, meanwhile=None):
    waiting = ask_for_proof(staff, selected, page)
    do_next_job(meanwhile)
    return notices(staff.get(waiting, follow=True))


def notices(response):
    return [str(message) for message in response.context["messages"]]


def round_(number):
    return Round.objects.get(number=number)


def test_a_new_round_is_saved_as_typed_and_pictured(staff):
    assert staff.get(f"{ROUNDS}add/").context["adminform"].form["number"].value() == 41
    typed = {
        "opening": "\t\t\t\n\t\t\t\n2\t\t\t\n16\t8\t\t",
        "first_tiles": "4 at B1",
        "goal_count": 7,
    }
    staff.post(f"{ROUNDS}add/", NEW_ROUND | typed)
    terms = round_(41).terms
    assert terms.opening == board(". . . . / . . . . / 2 . . . / 16 8 . .")
    assert (terms.first_tiles, terms.goal) == (((1, 4),), Goal(GoalKind.TILE, tile=32))
    assert "Row 4, column 1: 16" in staff.get(page_of(round_(41))).text


@pytest.mark.parametrize(
    ("changes", "field", "cause"),
    [
        ({"goal_tile": 100}, "goal_tile", "powers of two"),
        ({"goal_tile": -4}, "goal_tile", "powers of two"),
        ({"goal_tile": ""}, "goal_tile", "needs a tile"),
        ({"goal_tile": 2**70}, "goal_tile", "largest tile"),
        ({"goal_tile": 2}, "goal_tile", "already meet"),
        ({"opening": "64" + " ." * 15}, "goal_tile", "already meet"),
        ({"goal_kind": "score"}, "goal_count", "how many points"),
        ({"goal_kind": "combo", "goal_count": 10**20}, "goal_count", "less than"),
        ({"goal_kind": "tiles", "goal_count": 17}, "goal_count", "don’t fit"),
        ({"goal_kind": "luck"}, "goal_kind", "valid choice"),
        ({"two_stars": 16}, "three_stars", "out of order"),
        ({"two_stars": 0}, "two_stars", "1 or more"),
        ({"three_stars": 40}, "three_stars", "at most 39"),
        ({"goal_tile": 2048}, "limit", "too few tiles"),
        ({"idea": "x" * 121}, "idea", "at most 120"),
        ({"limit": 0}, "limit", "greater than"),
        ({"limit": 40_000}, "limit", "less than"),
        ({"side": 6, "opening": "2"}, "side", "valid choice"),
        ({"side": 5, "opening": "2" + " ." * 15}, "opening", "25 cells, but this has 16"),
        ({"opening": ". " * 16}, "opening", "no tile"),
        ({"opening": "2 4 2 4 4 2 4 2 " * 2}, "opening", "locked"),
        ({"opening": "\0"}, "opening", "Null"),
        ({"first_tiles": "A1," * 41}, "first_tiles", "only 40 moves"),
        ({"number": 3}, "number", "already exists"),
        ({"number": 0}, "number", "from 1"),
        ({"seed": " "}, "seed", "required"),
    ],
)
def test_nonsense_is_refused_with_its_cause(staff, changes, field, cause):
    errors = staff.post(f"{ROUNDS}add/", NEW_ROUND | changes).context["adminform"].form.errors
    assert list(errors) == [field]
    assert cause in errors[field][0]
    assert Round.objects.count() == 40


def test_typed_text_stays_text(staff):
    assert "<img" not in edit(staff, round_(1), opening="<img>").text
    assert "<img src=x" not in edit(staff, round_(1), name="<img src=x>").text


@pytest.mark.parametrize("number", [3, 9, 14, 19, 38, 40])
def test_saving_a_round_untouched_changes_nothing(staff, number):
    before = Round.objects.values().get(number=number)
    assert "changed successfully" in notices(edit(staff, round_(number)))[0]
    assert Round.objects.values().get(number=number) == before


def test_an_edit_keeps_the_number_drops_a_broken_solution_and_outlives_an_upgrade(staff):
    edit(staff, round_(10), number=77, goal_count=100)
    stock.load()
    assert (round_(10).goal_count, round_(10).solution) == (100, "")


@pytest.mark.parametrize("page", [ROUNDS, WEEKDAYS])
def test_the_lists_link_to_boards_that_staff_can_play(staff, page):
    links = re.findall(r'class="play-it" href="(.+?)"', staff.get(page).text)
    assert len(set(links)) == {ROUNDS: 40, WEEKDAYS: 7}[page]
    assert 'data-state="playing"' in staff.get(links[-1]).text


@pytest.mark.parametrize("words", ["40", "summit"])
def test_a_round_is_found_by_number_or_name(staff, words):
    assert list(staff.get(ROUNDS, {"q": words}).context["cl"].result_list) == [round_(40)]


def test_proving_stores_a_solution(staff):
    Round.objects.update(solution="")
    verdict, shares = prove(staff, [round_(5)])
    assert verdict.startswith("Round 5: It can be cleared with three stars")
    assert all(f" {name} " in shares for name in reports.STYLES.values())
    assert stars_for(round_(5).solution, round_(5).terms, round_(5).seed) == 3


@pytest.mark.slow
def test_proving_many_rounds_lists_only_those_that_fall_short(staff):
    Round.objects.filter(number=9).update(goal_tile=2048)
    Round.objects.filter(number=1).update(three_stars=14)
    assert prove(staff, Round.objects.filter(number__lte=10)) == [
        "8 of 10 can be cleared with three stars.",
        "Round 1: It can be cleared with two stars, on move 3. No way of playing earns more.",
        "Round 9: It can’t be cleared: no way of playing meets the goal within the limit.",
    ]


def test_a_search_out_of_time_keeps_the_known_solutions(staff, monkeypatch):
    monkeypatch.setattr(proofs, "_SECONDS", 0)
    Round.objects.filter(number=3).update(three_stars=10)
    Round.objects.filter(number=40).update(solution="")
    assert prove(staff, Round.objects.all()) == [
        "38 of 40 can be cleared with three stars.",
        "Round 3: It can be cleared with two stars, on move 11. "
        "More stars may be possible, but none were found in time.",
        "Round 40: No clear was found in the time allowed, though one may exist.",
        "Boards left unsimulated for lack of time: 39. Select fewer at once.",
    ]
    assert round_(3).solution == "ddddddlddll"


def test_a_solution_is_not_stored_on_a_round_edited_meanwhile(staff):
    Round.objects.update(solution="")
    prove(staff, [round_(4)], meanwhile=lambda: Round.objects.update(seed="another"))
    assert (round_(4).seed, round_(4).solution) == ("another", "")


def test_a_proof_that_fails_is_reported_on_the_list_that_asked_for_it(staff):
    waiting = ask_for_proof(staff, [round_(4)], f"{ROUNDS}?q=4")
    ProofJob.objects.update(status=ProofJob.Status.FAILED)
    response = staff.get(waiting, follow=True)
    assert response.redirect_chain == [(f"{ROUNDS}?q=4", 302)]
    assert notices(response) == ["The search failed. Try again shortly."]


def test_asking_for_a_proof_deletes_old_ones(staff):
    old = ask_for_proof(staff, [round_(1)])
    ProofJob.objects.update(requested_at=datetime.now(UTC) - timedelta(days=2))
    recent = ask_for_proof(staff, [round_(2)])
    ask_for_proof(staff, [round_(3)])
    assert (staff.get(old).status_code, staff.get(recent).status_code) == (404, 200)


def test_save_and_prove_waits_for_the_queue_and_returns_to_the_form(staff):
    waiting = staff.post(f"{ROUNDS}add/", NEW_ROUND | {"_prove": "Any label"}).url
    assert staff.get(waiting)["Refresh"] == "1"
    assert round_(41).solution == ""
    do_next_job()
    response = staff.get(waiting, follow=True)
    saved, verdict = notices(response)[:2]
    assert "added successfully" in saved
    assert verdict.startswith("Round 41: It can be cleared with three stars")
    assert 'name="_prove"' in response.text
    assert f"3 of 3 stars, on move {len(round_(41).solution)}" in response.text


def test_staff_who_may_only_look_cannot_prove(client, player):
    Player.objects.filter(pk=player.pk).update(is_staff=True)
    player.user_permissions.add(Permission.objects.get(codename="view_round"))
    client.force_login(player, backend="django.contrib.auth.backends.ModelBackend")
    Round.objects.update(solution="")
    client.post(ROUNDS, {"action": "prove", "_selected_action": [round_(1).pk]})
    assert not ProofJob.objects.exists()
    assert client.get(f"{ROUNDS}proofs/{ProofJob.ask_for([], ROUNDS).pk}/").status_code == 403
    assert round_(1).solution == ""
    page = client.get(page_of(round_(1))).text
    assert "Opening board" in page
    assert "Save and prove" not in page


@pytest.mark.slow
@time_machine.travel(datetime(2026, 3, 2, 12, tzinfo=UTC))
def test_a_weekday_edit_applies_from_its_next_date(staff):
    monday = Weekday.objects.get(number=0)
    edit(staff, monday, goal_tile=64, limit=60)
    assert words.goal_label(Weekday.terms_on(date(2026, 3, 2)).goal) == "Tile 128"
    assert words.goal_label(Weekday.terms_on(date(2026, 3, 9)).goal) == "Tile 64"
    assert prove(staff, [monday], WEEKDAYS)[0].startswith("Monday 9 March: It can be cleared")


@pytest.mark.slow
def test_a_proof_warns_of_a_board_that_can_be_won_blind(staff):
    Round.objects.filter(number=11).update(limit=300)
    Weekday.objects.filter(number=0).update(limit=110)
    assert prove(staff, [round_(11)])[-1].startswith("Round 11: It can be won blind.")
    assert "can be won blind" in prove(staff, [Weekday.objects.get(number=0)], WEEKDAYS)[-1]
    assert not any("blind" in notice for notice in prove(staff, [round_(6)]))


@pytest.mark.slow
def test_an_impossible_weekday_is_refused_and_an_unproved_one_warned_of(staff):
    monday = Weekday.objects.get(number=0)
    assert len(notices(edit(staff, monday))) == 1
    response = edit(staff, monday, goal_tile=2048, limit=125)
    assert "too few tiles" in response.context["adminform"].form.errors["limit"][0]
    assert Weekday.objects.get(number=0).goal_tile == 128
    assert notices(edit(staff, monday, goal_tile=256, limit=125))[0].startswith("Prove Monday")


def test_a_new_round_inherits_nothing_from_a_deleted_one(staff, player):
    finished_run(player, Slot(Mode.ROUND, 1), round_(1).solution)
    Screen(staff, "/rounds/1/").move()
    staff.post(f"{ROUNDS}{round_(1).pk}/delete/", {"post": "yes"})
    staff.post(f"{ROUNDS}add/", NEW_ROUND | {"number": 1})
    assert progress.stars_by_round(player) == {}
    assert player.runs.on_record().get().stars == 3
    assert Screen(staff, "/rounds/1/")["version"] == "0"


BAD_VALUES = ["", " ", "-1", "0", "1.5", "1e9", "9" * 30, "NaN", "²", "\0", "<b>", "x" * 5000]


@pytest.mark.slow
@pytest.mark.parametrize(
    "values", [["9" * 30], pytest.param(BAD_VALUES, marks=pytest.mark.sweep)], ids=["huge", "all"]
)
@pytest.mark.parametrize("model", [Round, Weekday])
def test_no_bad_value_in_any_field_breaks_a_form(staff, model, values):
    saved = model.objects.first()
    form = staff.get(page_of(saved)).context["adminform"].form
    shown = {field.name: field.value() for field in form if field.value() is not None}
    pages = {page_of(saved): shown} | ({f"{ROUNDS}add/": NEW_ROUND} if model is Round else {})
    for page, valid in pages.items():
        for name in {*form.fields, *valid}:
            for value in values:
                response = staff.post(page, valid | {name: value})
                assert response.status_code == 302 or response.context["errors"], (name, value)
                Round.objects.filter(number=41).delete()


@pytest.mark.parametrize("query", ["q=" + "9" * 30, "q=%00", "q=²", "o=99", "p=x", "number=x"])
def test_no_bad_query_breaks_a_list(staff, query):
    for page in (ROUNDS, WEEKDAYS):
        assert staff.get(f"{page}?{query}", follow=True).status_code in (200, 400)


def test_a_weekday_refuses_a_goal_that_some_dates_would_open_with(staff):
    response = edit(staff, Weekday.objects.get(number=0), goal_tile=4)
    assert "already meet" in response.context["adminform"].form.errors["goal_tile"][0]


def test_weekdays_cannot_be_added_or_deleted(staff):
    assert staff.get(f"{WEEKDAYS}add/").status_code == 403
    delete = f"{WEEKDAYS}{Weekday.objects.first().pk}/delete/"
    assert staff.post(delete, {"post": "yes"}).status_code == 403


def test_a_round_with_no_name_has_no_stray_dot_on_the_map(client, db):
    Round.objects.update(name="")
    assert not re.search(r"· \d+ moves", client.get("/rounds/").text)


def test_a_trial_leads_back_to_its_form(staff):
    trials = {"/rounds/9/try/": round_(9), "/daily/try/2/": Weekday.objects.get(number=2)}
    for path, saved in trials.items():
        assert f'href="{page_of(saved)}"' in Screen(staff, path).html


def test_a_round_edited_while_it_is_open_shows_a_task_that_fits_its_goal(staff):
    screen = Screen(staff, "/rounds/1/")
    screen.move("up")
    edit(staff, round_(1), goal_tile=16, idea="A new idea.")
    resumed = Screen(staff, "/rounds/1/").html
    assert ("a tile of 8 " in resumed, "A new idea." in resumed) == (True, False)
    screen.post(do="restart")
    assert all(text in screen.html for text in ("Tile 16", "a tile of 16 ", "A new idea."))


@pytest.mark.slow
def test_a_changed_goal_is_said_to_drop_the_head_start(staff):
    tuesday = Weekday.objects.get(number=1)
    [refusal] = edit(staff, tuesday, goal_count=600).context["adminform"].form.errors["limit"]
    assert refusal.startswith("A changed goal drops the head start")
    [warning] = notices(edit(staff, tuesday, goal_count=100))[:1]
    assert "A changed goal drops the head start" in warning
    assert "head start" not in notices(edit(staff, tuesday, goal_count=700, limit=45))[0]


@pytest.mark.parametrize(("solution", "status"), [("", 200), ("ldru", 403)])
def test_three_losses_open_the_next_round_only_if_no_solution_is_known(
    client, player, solution, status
):
    Round.objects.filter(number=1).update(goal_tile=2048, solution=solution)
    client.force_login(player)
    for _ in range(3):
        assert client.get("/rounds/2/").status_code == 403
        finished_run(player, Slot(Mode.ROUND, 1))
    assert client.get("/rounds/2/").status_code == status
    assert client.get("/rounds/3/").status_code == 403
