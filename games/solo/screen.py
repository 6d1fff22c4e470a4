"""What the game screen shows of a run. Nothing here gives away the seed."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any, NamedTuple

from accounts.models import Player
from games.drawing import commas, plans
from games.rules import daily, streaks
from games.rules.board import is_locked, side_of
from games.rules.hints import hint
from games.rules.runs import Step
from games.rules.runs import progress as goal_progress
from games.solo import progress, tutorial
from games.solo.models import Ending, Mode, Run
from games.solo.openings import ticket_for


def game(run: Run, player: Player | None, now: datetime, steps: Sequence[Step]) -> dict[str, Any]:
    """The context of the partial. Numbers go in as text, which templates don't stop to localise."""
    state = run.state
    context: dict[str, Any] = {
        "run": run,
        "player": player,
        "state": state,
        "id": str(run.pk or ""),
        "version": str(run.version),
        "score": str(run.score),
        "shown_score": f"{run.score:,}",
        "ticket": "" if run.pk else ticket_for(run),
        "plans": "" if run.ending else plans(run.cells),
        "hint": "" if run.ending else hint(run.cells),
        "step": _animation(steps[-1]) if steps else "",
        "gain": str(sum(step.slide.points for step in steps) or ""),
        "said": _narration(run, steps),
    }
    if run.is_endless:
        context["best"] = f"{progress.best_score(player, run.mode):,}"
    else:
        context |= _goal(run)
    if run.mode == Mode.TUTORIAL:
        context["lesson"] = tutorial.LESSONS[run.number]
        context["is_last_lesson"] = run.number == len(tutorial.LESSONS)
    if run.ending:
        context |= _result(run, player, now)
    return context


def _goal(run: Run) -> dict[str, Any]:
    terms = run.terms
    assert terms.goal
    left = terms.limit - run.moves_made
    in_reach = run.stars if run.ending else terms.stars(run.moves_made + 1)
    mark = {3: terms.three_stars, 2: terms.two_stars}.get(in_reach, 0)
    return {
        "goal": terms.goal,
        "reached": str(min(goal_progress(run.position, terms), terms.goal.target)),
        "target": str(terms.goal.target),
        "moves_left": str(left),
        "stars_in_reach": in_reach,
        "moves_to_spare": "" if run.ending else str(left - mark),
    }


def _result(run: Run, player: Player | None, now: datetime) -> dict[str, Any]:
    context: dict[str, Any] = {"is_locked": is_locked(run.cells), "largest": max(run.cells)}
    if run.mode == Mode.ROUND and run.ending == Ending.CLEARED:
        context["next_round"] = progress.round_after(run.number)
    if run.mode == Mode.DAILY:
        context |= daily_panel(player, now, run)
    if run.terms.goal and run.stars < 3:
        context["three_star_moves"] = run.terms.limit - run.terms.three_stars
    return context


class _Dot(NamedTuple):
    day: date
    is_played: bool
    is_today: bool


def daily_panel(player: Player | None, now: datetime, run: Run | None = None) -> dict[str, Any]:
    today = daily.day_of(now)
    days = progress.stars_by_day(player).keys()
    streak = streaks.streak(days, today)
    context: dict[str, Any] = {
        "today": today,
        "is_today_played": today in days,
        "streak": streak,
        "medals": len(streaks.medal_days(days)),
        "days_to_medal": streaks.MEDAL_EVERY - streak % streaks.MEDAL_EVERY,
        "week": [_Dot(day, day in days, day == today) for day in streaks.week_of(today)],
        "seconds_to_next": int((daily.next_board_at(today) - now).total_seconds()),
    }
    if run and run.day and run.terms.goal and run.ending and run.counts:
        length = streaks.streak(days, run.day)
        context["won_medal"] = length % streaks.MEDAL_EVERY == 0
        context["share_line"] = daily.share_line(
            run.day, run.terms.goal, run.stars, run.moves_made, length
        )
    return context


def _animation(step: Step) -> str:
    return f"{commas(step.before.cells)}:{commas(step.slide.destinations)}:{step.tile.cell}"


def _narration(run: Run, steps: Sequence[Step]) -> str:
    """What a screen reader says of the moves."""
    if not steps:
        return ""
    words = []
    for step in steps:
        made = " and ".join(map(str, step.slide.fusions))
        words.append(
            f"{step.direction.title()}, made {made}." if made else f"{step.direction.title()}."
        )
    tile = steps[-1].tile
    row, column = divmod(tile.cell, side_of(run.cells))
    words.append(f"New {tile.value} in row {row + 1}, column {column + 1}. Score {run.score}.")
    if not run.is_endless:
        words.append(f"Moves left: {run.terms.limit - run.moves_made}.")
    endings = {
        "won": "You made 2048!",
        "over": "No moves left. Game over.",
        "cleared": f"Cleared, with {run.stars} of 3 stars.",
        "lost": "Not cleared.",
    }
    return " ".join([*words, endings.get(run.state, "")]).strip()
