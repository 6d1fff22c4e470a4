"""What the game screen shows of a run. Nothing here gives away the seed."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.contrib.humanize.templatetags.humanize import intcomma
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.models import Player
from games.html.text_cache import cached_text, fragment
from games.rules import daily
from games.rules.board import is_locked
from games.rules.runs import progress as goal_progress
from games.solo import progress, words
from games.solo.daily import panel
from games.solo.models import Ending, Round, Run, Weekday, queries
from games.solo.models.runs import LONGEST_PAUSE
from games.solo.modes import Source
from games.solo.play import lookahead
from games.solo.play.tickets import ticket_for
from games.solo.rounds import solutions, tutorial


def address_of(run: Run) -> str:
    """A page that shows this run, even once it has ended."""
    return f"{run.slot.url}?run={run.pk}" if run.pk else run.slot.url


def partial(run: Run, player: Player | None, now: datetime) -> dict[str, Any]:
    """The board and its counters, which every move draws again.

    Numbers go in as text, which templates don't stop to localise.
    """
    context: dict[str, Any] = {
        "labels": _labels(),
        "run": run,
        "mode": run.solo_mode,
        "state": run.state,
        "id": str(run.pk or ""),
        "player_id": str(player.pk if player else ""),
        "version": str(run.version),
        "score": str(run.score),
        "moves": str(run.moves_made),
        "ticket": "" if run.pk else ticket_for(run),
        "tiles": lookahead.as_text(lookahead.coming_tiles(run)),
    }
    if run.solo_mode.source is Source.LESSON:
        context["lesson"] = tutorial.LESSONS[run.number]
    return context | (_goal(run) if run.terms.goal else _scores(run, player, now))


def whole(
    run: Run, player: Player | None, now: datetime, absolute_url: Callable[[str], str]
) -> dict[str, Any]:
    """The partial with all that is around it, for a page, a new run or an end."""
    mode = run.solo_mode
    context = partial(run, player, now) | {"player": player}
    # The Daily Board's own address shows the day's result, and moves on at midnight.
    if run.ending and not (mode.has_one_attempt and run.day == daily.day_of(now)):
        context["address"] = address_of(run)
    if mode.source is Source.ROUND:
        context["round"] = Round.played_in(run)
    if mode.source is Source.LESSON:
        context["lessons"] = tutorial.LESSONS
        context["is_last_lesson"] = run.number == len(tutorial.LESSONS)
    if mode.is_for_staff:
        context["form_url"] = _admin_form_of(run)
    if mode.has_one_attempt:
        context |= panel.context(player, now, run, absolute_url(reverse("solo:daily")))
    if run.ending:
        context |= {"is_locked": is_locked(run.cells), "largest": max(run.cells)}
        if run.terms.goal and run.stars < 3:
            context["three_star_moves"] = run.terms.limit - run.terms.three_stars
    if mode.is_on_map:
        context |= solutions.links_for(run, player)
    if mode.is_on_map and run.terms.goal and run.ending == Ending.CLEARED:
        context["next_round"] = progress.round_after(run.number)
        context["share_line"] = words.round_share_line(
            run.number, run.terms.goal, run.stars, run.moves_made, absolute_url(reverse("solo:map"))
        )
    return context


@cached_text(maxsize=64)
def _labels() -> dict[str, str]:
    return {
        "board": _("Board"),
        "goal": _("Goal"),
        "progress": _("Progress to the goal"),
        # Translators: Above a narrow counter, with room for two short words.
        "moves_left": _("Moves left"),
        "stars": _("Stars"),
        # Translators: Above the stars that can still be earned, in a narrow counter.
        "in_reach": _("In reach"),
        "score": _("Score"),
        # Translators: In place of "Score", once a move has been undone.
        "with_undo": _("With undo"),
        "best": pgettext("highest score", "Best"),
        "moves": _("Moves"),
        "time": _("Time"),
    }


def _scores(run: Run, player: Player | None, now: datetime) -> dict[str, Any]:
    other_best = 0
    if player and run.solo_mode.counts:
        other_best = queries.best_score(player.pk, run.mode, without=run.pk)
    pause_ms = 0 if run.ending else run.pause_ms(now)
    is_timed = run.moved_at and not run.ending
    return {
        "shown_score": _grouped(run.score),
        "shown_moves": _grouped(run.moves_made),
        "best": _grouped(max(other_best, run.score if run.counts else 0)),
        "other_best": str(other_best),
        "holds_best": run.counts and run.score > other_best,
        "time": _minutes_and_seconds(run.played_ms + pause_ms),
        "played_ms": str(run.played_ms + pause_ms),
        "runs_for_ms": str(LONGEST_PAUSE.seconds * 1000 - pause_ms if is_timed else 0),
    }


def _grouped(number: int) -> str:
    """As `intcomma` writes it, without looking up the language's formats at every move."""
    return f"{number:,}".replace(",", _thousands_separator())


@cached_text(maxsize=64)
def _thousands_separator() -> str:
    return intcomma(1000)[1:-3]


def _minutes_and_seconds(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"


def _goal(run: Run) -> dict[str, Any]:
    terms, goal = run.terms, run.terms.goal
    assert goal
    left = terms.limit - run.moves_made
    in_reach = run.stars if run.ending else terms.stars(run.moves_made + 1)
    spare = left - {3: terms.three_stars, 2: terms.two_stars}.get(in_reach, 0)
    return {
        "goal": goal,
        "goal_data": f"{goal.kind},{goal.tile},{goal.target}",
        "marks": f"{terms.limit},{terms.two_stars},{terms.three_stars}",
        "tally": str(run.tally),
        "reached": str(min(goal_progress(run.position, terms), goal.target)),
        "target": str(goal.target),
        "moves_left": str(left),
        "stars_in_reach": in_reach,
        "spare": "" if run.ending else fragment("solo/play/spare.html", moves=spare, count=spare),
    }


def _admin_form_of(run: Run) -> str:
    model = Round if run.solo_mode.source is Source.ROUND else Weekday
    pk = model.objects.filter(number=run.number).values_list("pk", flat=True).first()
    return reverse(f"admin:solo_{model._meta.model_name}_change", args=[pk]) if pk else ""
