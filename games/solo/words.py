"""What players read about goals and results. The rules themselves hold no words."""

from datetime import date
from typing import NamedTuple

from games.rules.goals import Goal, GoalKind


class GoalWords(NamedTuple):
    name: str
    """The kind's name in the admin."""
    label: str
    task: str
    task_for_one: str = ""
    """The task when the count is 1, if that reads differently."""
    ask_for_count: str = ""
    """What the admin's form says when the count is missing or too small."""


GOALS = {
    GoalKind.TILE: GoalWords("Tile", "Tile {tile}", "Build a tile of {tile} or more."),
    GoalKind.SCORE: GoalWords(
        "Score",
        "{count} points",
        "Score {count} points.",
        task_for_one="Score a point.",
        ask_for_count="Say how many points to score.",
    ),
    GoalKind.TILES: GoalWords(
        "Several tiles",
        "{count} × {tile}",
        "Have {count} tiles of {tile} on the board at once.",
        ask_for_count="Say how many tiles to have at once: two or more.",
    ),
    GoalKind.MERGES: GoalWords(
        "Merges",
        "{tile}+{tile} ×{count}",
        "Merge a pair of {tile}s {count} times.",
        task_for_one="Merge a pair of {tile}s once.",
        ask_for_count="Say how many merges to make.",
    ),
    GoalKind.COMBO: GoalWords(
        "Combo",
        "Combo ×{count}",
        "Merge two or more pairs in one move, {count} times.",
        task_for_one="Merge two or more pairs in one move, once.",
        ask_for_count="Say how many combos to make.",
    ),
}


def goal_label(goal: Goal) -> str:
    """The goal in a few characters, such as "2 × 64"."""
    return GOALS[goal.kind].label.format(tile=goal.tile, count=goal.count)


def goal_task(goal: Goal) -> str:
    """The goal as a sentence."""
    words = GOALS[goal.kind]
    task = (goal.count == 1 and words.task_for_one) or words.task
    return task.format(tile=goal.tile, count=goal.count)


def daily_share_line(
    day: date, goal: Goal, stars: int, moves_made: int, streak: int, link: str
) -> str:
    """A daily's result, with no tile and no direction that would help the reader."""
    parts = _result(goal, stars, moves_made)
    return " · ".join([f"Tiledeck Daily {day.isoformat()}", *parts, f"streak {streak}", link])


def round_share_line(number: int, goal: Goal, stars: int, moves_made: int, link: str) -> str:
    return " · ".join([f"Tiledeck Round {number}", *_result(goal, stars, moves_made), link])


def _result(goal: Goal, stars: int, moves_made: int) -> list[str]:
    return [
        goal_label(goal),
        "★" * stars + "☆" * (3 - stars) if stars else "not cleared",
        "1 move" if moves_made == 1 else f"{moves_made} moves",
    ]
