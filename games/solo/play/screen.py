"""What the game screen shows of a run. Nothing here gives away the seed."""

from datetime import datetime
from typing import Any

from django.contrib.humanize.templatetags.humanize import intcomma
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from accounts.guests import known_player
from accounts.models import Player
from games.html.drawing import commas, rows
from games.html.text_cache import cached_text, fill, fixed_language, fragment
from games.rules.board import is_locked
from games.rules.runs import progress as goal_progress
from games.solo.models import Run, queries
from games.solo.models.runs import LONGEST_PAUSE
from games.solo.play import lookahead
from games.solo.play.tickets import ticket_for


def address_of(run: Run) -> str:
    """A page that shows this run, even once it has ended."""
    return f"{run.slot.url}?run={run.pk}" if run.pk else run.slot.url


def draw(run: Run, player: Player | None, now: datetime) -> SafeString:
    """The board and its counters, as every move draws them again."""
    template = run.solo_mode.partial_template
    if run.state != "playing":
        return render_to_string(template, partial(run, player, now))
    with fixed_language():
        return fill(template, tuple(_variant(run).items()), **_printed(run, player, now))


def partial(run: Run, player: Player | None, now: datetime) -> dict[str, Any]:
    """The context of the board and its counters, for a template that shows more than those."""
    return {"run": run} | _variant(run) | _printed(run, player, now)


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


def _variant(run: Run) -> dict[str, Any]:
    """What the board's template tests or filters. Few moves change any of it."""
    mode = run.solo_mode
    return {
        "mode": mode,
        "state": run.state,
        "goal": run.terms.goal,
        "stars_in_reach": _stars_in_reach(run) if run.terms.goal else 0,
        "counts": run.counts,
        "is_coached": run.is_coached,
        "kept_going": run.kept_going,
        "has_browser_tiles": bool(run.is_endless and run.terms.browser_tiles),
        "plays_offline": mode.plays_offline and mode.is_on_record,
    }


def _printed(run: Run, player: Player | None, now: datetime) -> dict[str, Any]:
    """What the board's template only prints. Numbers are text, so that none is localised."""
    values = {
        "id": str(run.pk or ""),
        "player_id": str(player.pk if player else ""),
        "version": str(run.version),
        "score": str(run.score),
        "moves": str(run.moves_made),
        "ticket": "" if run.pk else ticket_for(run),
        "tiles": lookahead.as_text(lookahead.coming_tiles(run)),
        "cell_values": commas(run.cells),
        "board_rows": rows(run.cells),
        **run.solo_mode.partial_context(run),
    }
    return values | (_goal(run) if run.terms.goal else _scores(run, player, now))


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


def _stars_in_reach(run: Run) -> int:
    return run.stars if run.ending else run.star_terms.stars(run.moves_made + 1)


def _goal(run: Run) -> dict[str, Any]:
    terms, goal = run.star_terms, run.terms.goal
    assert goal
    left = terms.limit - run.moves_made
    spare = left - {3: terms.three_stars, 2: terms.two_stars}.get(_stars_in_reach(run), 0)
    return {
        "goal_data": f"{goal.kind},{goal.tile},{goal.target}",
        "marks": f"{terms.limit},{terms.two_stars},{terms.three_stars}",
        "tally": str(run.tally),
        "reached": str(min(goal_progress(run.position, terms), goal.target)),
        "target": str(goal.target),
        "moves_left": str(left),
        "spare": "" if run.ending else fragment("solo/play/spare.html", moves=spare, count=spare),
    }
