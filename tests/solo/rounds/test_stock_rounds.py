import json
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from games.coach.rounds import standards
from games.coach.rounds.players import MINDLESS, Style
from games.coach.rounds.prover import stars_for
from games.coach.rounds.simulation import on_seed
from games.rules import runs
from games.rules.goals import GoalKind
from games.rules.hints import hint_in_run
from games.solo import reports, words
from games.solo.models import Installation, Round, Weekday
from games.solo.rounds import stock
from games.solo.rounds.roadmap import tier_of
from games.solo.rounds.stock import stock_rounds
from tests.solo.playing import Screen

ROUNDS = stock_rounds()
TIERS = [ROUNDS[start : start + 5] for start in range(0, 40, 5)]
SAMPLE = (2, 7, 12, 16)
"""The rounds that `make test` proves and simulates. `make test-full` takes them all."""


def output_of(*command):
    out = StringIO()
    call_command(*command, stdout=out)
    return out.getvalue()


def test_forty_named_rounds_fill_eight_tiers():
    assert [round_.number for round_ in ROUNDS] == list(range(1, 41))
    assert len({round_.name for round_ in ROUNDS} - {""}) == 40
    assert len({round_.idea for round_ in ROUNDS} - {""}) == 40
    assert [round_.side for round_ in ROUNDS] == [4] * 15 + [5] * 25
    assert all(0 < r.two_stars < r.three_stars < r.limit <= 120 for r in ROUNDS)


def test_every_tier_after_the_first_has_all_five_kinds_of_goal():
    assert [{round_.goal_kind for round_ in tier} for tier in TIERS[1:]] == [set(GoalKind)] * 7
    early = {words.goal_label(round_.goal) for round_ in ROUNDS[:15]}
    assert early >= {"Tile 128", "700 points", "2 × 64", "32+32 ×3", "Combo ×20"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "round_",
    [pytest.param(r, marks=() if r.number in SAMPLE else pytest.mark.sweep) for r in ROUNDS],
    ids=str,
)
def test_a_good_player_clears_each_round_and_mindless_play_seldom_does(round_):
    results = on_seed(round_.terms, round_.seed, {Style.GOOD: 1} | dict.fromkeys(MINDLESS, 100))
    assert results[Style.GOOD].needed
    assert standards.for_tier(tier_of(round_.number).number).beaten_by(results, round_.terms) == []


@pytest.mark.parametrize("round_", ROUNDS[10:], ids=str)
def test_following_the_hint_clears_no_round_after_the_second_tier(round_):
    terms, seed = round_.terms, round_.seed
    position = runs.opening(terms, seed)
    while not (ending := runs.outcome(position, terms)):
        position = runs.advance(position, hint_in_run(position, terms), terms, seed).after
    assert ending is runs.Outcome.LOST


def test_a_new_edition_replaces_only_the_stock_that_the_site_was_given(db):
    Installation.objects.update(stock_edition=2)
    Round.objects.filter(number=38).update(seed="round-38-179")
    put_back = {"limit": 95, "two_stars": 13, "three_stars": 25}  # As in the first edition.
    Weekday.objects.filter(number=1).update(**put_back)
    stock.load()
    assert Round.objects.get(number=38).seed == ROUNDS[37].seed
    assert Weekday.objects.filter(number=1, **put_back).exists()


def test_the_first_tier_forgives_keeping_to_a_corner():
    for round_ in TIERS[0]:
        results = on_seed(round_.terms, round_.seed, {Style.CORNER: 8})
        assert results[Style.CORNER].share_with(1, round_.terms) >= 0.75, round_


@pytest.mark.slow
def test_the_stored_solutions_earn_three_stars_round_after_round(client, db):
    for round_ in ROUNDS:
        screen = Screen(client, round_.get_absolute_url()).play(round_.solution)
        assert (screen["state"], screen["stars"]) == ("cleared", "3"), round_


def test_round_3_plays_on_the_site_as_recorded(client, db):
    recorded = json.loads((Path(__file__).parents[2] / "data" / "round3.json").read_text())
    for round_ in ROUNDS[:2]:
        Screen(client, round_.get_absolute_url()).play(round_.solution)
    screen = Screen(client, "/rounds/3/")
    assert (words.goal_label(ROUNDS[2].goal), ROUNDS[2].limit) == ("Tile 16", 20)
    assert screen["cells"] == ",".join(map(str, recorded["start"]))
    for step in recorded["steps"]:
        screen.move(step["direction"])
        assert screen["cells"] == ",".join(map(str, step["board"]))
    assert (screen["score"], screen["stars"]) == ("48", "3")


@pytest.mark.parametrize(
    "numbers", [SAMPLE, pytest.param((), marks=pytest.mark.sweep)], ids=["sample", "all"]
)
def test_prove_rounds_finds_solutions_of_its_own(db, numbers):
    Round.objects.update(solution="")
    rounds = [ROUNDS[number - 1] for number in numbers] or ROUNDS
    *lines, total = output_of("prove_rounds", *numbers, "--moves", "--seconds", "300").splitlines()
    assert total == f"Proved {len(rounds)} of {len(rounds)}."
    for round_, moves in zip(rounds, lines[1::2], strict=True):
        assert stars_for(moves.strip(), round_.terms, round_.seed) == 3


def test_prove_rounds_fails_on_a_round_without_three_stars(db):
    Round.objects.filter(number=1).update(three_stars=14)
    with pytest.raises(CommandError, match=r"found for: 1\.$"):
        output_of("prove_rounds", "1", "2")


@pytest.mark.slow
def test_simulate_rounds_reports_each_kind_of_play_and_warns_of_a_loose_limit(db):
    command = ("simulate_rounds", "11", "--good", "8", "--casual", "40")
    report = output_of(*command)
    assert all(f"\n  {name}  " in report for name in reports.STYLES.values())
    assert "on its seed: It can be won blind" not in report
    Round.objects.filter(number=11).update(limit=300)
    loose = output_of(*command)
    assert loose.count("It can be won blind") == 2
    assert loose.splitlines()[-1] == report.splitlines()[-1]


@pytest.mark.slow
def test_simulate_dailies_warns_of_a_weekday_that_can_be_won_blind(db):
    Weekday.objects.filter(number__gt=1).delete()
    Weekday.objects.filter(number=0).update(limit=110)
    monday, _, warning, tuesday, shares = output_of("simulate_dailies", "--weeks", "1").splitlines()
    assert (monday, tuesday) == ("Monday (Tile 128)", "Tuesday (700 points)")
    assert "can be won blind" in warning
    assert "good 100%" in shares


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("prove_rounds 41", "no round 41"),
        ("prove_rounds --seconds nan", "above 0"),
        ("simulate_dailies --weeks 0", "1 or more"),
        ("simulate_rounds --good 0", "at least one game"),
    ],
)
def test_the_commands_refuse_bad_arguments(db, command, cause):
    with pytest.raises(CommandError, match=cause):
        output_of(*command.split())
