"""What the game screen shows of a run. Nothing here gives away the seed."""

from datetime import datetime
from typing import Any

from django.contrib.humanize.templatetags.humanize import intcomma
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.guests import known_player
from accounts.models import Player
from games.html.text_cache import cached_text, fragment
from games.rules.board import is_locked
from games.rules.runs import progress as goal_progress
from games.solo.models import Run, queries
from games.solo.models.runs import LONGEST_PAUSE
from games.solo.play import lookahead
from games.solo.play.tickets import ticket_for


def address_of(run: Run) -> str:
    """A page that shows this run, even once it has ended."""
    return f"{run.slot.url}?run={run.pk}" if run.pk else run.slot.url


def partial(run: Run, player: Player | None, now: datetime) -> dict[str, Any]:
    """The board and its counters, which every move draws again.

    Numbers are passed as text, because templates are slow to localise them.
    """
    context: dict[str, Any] = {
        "labels": _labels(),
        "run": run,
        "mode": run.solo_mode,
        "state": run.state,
        "plays_offline": run.solo_mode.plays_offline and run.solo_mode.is_on_record,
        "id": str(run.pk or ""),
        "player_id": str(player.pk if player else ""),
        "version": str(run.version),
        "score": str(run.score),
        "moves": str(run.moves_made),
        "ticket": "" if run.pk else ticket_for(run),
        "tiles": lookahead.as_text(lookahead.coming_tiles(run)),
        **run.solo_mode.partial_context(run),
    }
    return context | (_goal(run) if run.terms.goal else _scores(run, player, now))


def whole(run: Run, request: HttpRequest, now: datetime) -> dict[str, Any]:
    """The board and everything around it, for a page, a new run or the end of a run."""
    player = known_player(request)
    context = partial(run, player, now) | {"player": player}
    if run.ending:
        context["address"] = address_of(run)
        # A reply is rendered without the request, and its result has a form of its own.
        context["csrf_token"] = get_token(request)
        context["is_locked"] = is_locked(run.cells)
        context["largest"] = max(run.cells)
        if run.terms.goal and run.stars < 3:
            context["three_star_moves"] = run.terms.limit - run.terms.three_stars
    return context | run.solo_mode.page_context(run, request, now)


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
        # Translators: In place of "Score", once the coach has been asked. It has little room.
        "with_coach": _("With coach"),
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
    # A race may have been made from another browser's tiles, whose seed is then a secret.
    browser_tiles = run.terms.browser_tiles if run.is_endless else None
    return {
        "shown_score": _grouped(run.score),
        "shown_moves": _grouped(run.moves_made),
        "best": _grouped(max(other_best, run.score if run.counts else 0)),
        "other_best": str(other_best),
        "browser_tiles": ",".join(map(str, browser_tiles or ())),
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
    terms, goal = run.star_terms, run.terms.goal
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
