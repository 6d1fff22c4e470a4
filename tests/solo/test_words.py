from datetime import date

import pytest

from games.rules.goals import Goal, GoalKind
from games.solo import words
from games.solo.rounds.editor.checks import _SENTENCES

POINTS = Goal(GoalKind.SCORE, count=700)
LINK = "https://tiles.example/daily/"


@pytest.mark.parametrize(
    ("goal", "label"),
    [
        (Goal(GoalKind.TILE, tile=128), "Tile 128"),
        (POINTS, "700 points"),
        (Goal(GoalKind.TILES, 64, 2), "2 × 64"),
        (Goal(GoalKind.MERGES, 32, 3), "32+32 ×3"),
        (Goal(GoalKind.COMBO, count=20), "Combo ×20"),
    ],
)
def test_a_goal_has_a_label_and_a_task(goal, label):
    assert words.goal_label(goal) == label
    assert str(goal.target) in words.goal_task(goal)


@pytest.mark.parametrize("kind", GoalKind)
def test_every_kind_has_its_words(kind):
    assert (f"needs_count_of_{kind}" in _SENTENCES["goal_count"]) == bool(kind.least_count)
    assert "1 time" not in words.goal_task(Goal(kind, 8, 1))


@pytest.mark.parametrize(("stars", "result"), [(0, "not cleared"), (2, "★★☆"), (3, "★★★")])
def test_the_share_lines(stars, result):
    line = words.daily_share_line(date(2026, 12, 31), POINTS, stars, 71, 8, LINK)
    assert (
        line == f"Tiledeck Daily 2026-12-31 · 700 points · {result} · 71 moves · streak 8 · {LINK}"
    )
    line = words.round_share_line(10, POINTS, stars, 1, LINK)
    assert line == f"Tiledeck Round 10 · 700 points · {result} · 1 move · {LINK}"
