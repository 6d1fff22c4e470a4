"""The viewer's pages.

With `?window=N` a page's address answers with frames as JSON, so one check of access covers both.
"""

from typing import Any

from django.contrib.humanize.templatetags.humanize import intcomma
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from accounts.guests import known_player
from accounts.security.limits import Limit
from games.coach.rounds.prover import stars_for
from games.matches import registry
from games.matches.models import BotLevel, Match
from games.races.access import may_watch, name_in, race_of
from games.races.models import RACE_MODES
from games.records.replays import access, graph, previews, sharing
from games.records.replays.frames import WINDOW, Frames, window
from games.records.replays.matches import MatchFrames
from games.records.replays.reviewed import ReviewedRunFrames
from games.records.replays.runs import RunFrames
from games.solo import progress
from games.solo.daily.solutions import coach_game
from games.solo.models import Round, Run
from games.solo.play.from_here import moves_as_run, solution_as_run
from games.solo.rounds import solutions

_WINDOW_LIMIT = Limit(
    "windows of match replays",
    count=240,
    seconds=60,
    message=gettext_lazy("Too many looks at replays."),
)


@require_safe
def replay(request: HttpRequest, **address: str) -> HttpResponse:
    game = access.game_at(known_player(request), **address)
    context = {"play_url": reverse("records:play_from_here", kwargs=address)}
    if isinstance(game, Run):
        return _run_page(request, game, context)
    return _match_page(request, game, context)


@require_safe
def solution(request: HttpRequest, number: str) -> HttpResponse:
    round_ = get_object_or_404(Round, number=number)
    if not solutions.is_open(known_player(request), round_):
        raise PermissionDenied(
            _("The solution opens once you have cleared Round %(number)s.")
            % {"number": round_.number}
        )
    stars = stars_for(round_.solution, round_.terms, round_.seed)
    context: dict[str, Any] = {"round": round_, "goal": round_.terms.goal, "stars": stars}
    context["next_round"] = progress.round_after(round_.number)
    if not stars:
        status = 404 if "window" in request.GET else 200
        return render(request, "records/solutions/unsolved.html", context, status=status)
    context["play_url"] = reverse("records:play_from_solution", args=[round_.number])
    frames = RunFrames(solution_as_run(round_, timezone.now()))
    return _viewer(request, frames, "records/solutions/solution.html", context)


@require_safe
def coach_replay(request: HttpRequest, run_id: str) -> HttpResponse:
    """The coach's game on the board of one of the viewer's finished dailies."""
    now = timezone.now()
    run = get_object_or_404(progress.runs_of(known_player(request)).on_record(), pk=run_id)
    if not (game := coach_game(run, now)):
        raise Http404
    if not game.is_open:
        raise PermissionDenied(_("The replay opens once this board can no longer count."))
    frames = RunFrames(moves_as_run(game.letters, run.slot, run.terms, run.seed, now))
    context = {"run": run, "goal": run.terms.goal, "stars": game.stars}
    return _viewer(request, frames, "records/solutions/coach.html", context)


def _run_page(request: HttpRequest, run: Run, context: dict[str, Any]) -> HttpResponse:
    viewer = known_player(request)
    is_own, opens_at = access.is_own(run, viewer), access.withheld_until(run, viewer)
    listing = access.listing_of(run, viewer)
    if opens_at and not is_own:
        preview = previews.of_withheld_run(run, listing.name if listing else name_in(run))
        context = {"run": run, "preview": preview, "opens_at": opens_at, "listing": listing}
        return render(request, "records/replays/withheld.html", context, status=403)
    results_url = race_of(run).slot.url if may_watch(run, viewer) else None
    # A challenge's first entry is an ordinary run, which its rivals know by the racer's name.
    is_raced = run.mode in RACE_MODES or bool(results_url and not is_own)
    preview = previews.of_run(run, is_raced, listing.name if listing else "")
    context |= {"run": run, "goal": run.terms.goal, "preview": preview, "is_own": is_own}
    if is_own:
        context["can_retry"] = run.solo_mode.can_be_retried(run.slot)
        context |= solutions.links_for(run, run.player)
        context["coach"] = coach_game(run, timezone.now())
        context["share_url"] = reverse("records:share_run", args=[run.pk])
        context |= sharing.dialog(request, run) if "shared" in request.GET else {}
    frames = RunFrames(run)
    # A review is private, so only its player sees the marks.
    if is_own and hasattr(run, "review") and (summary := run.review.summary):
        frames = ReviewedRunFrames(run, summary)
        context |= {"outlook": summary.figure, "mistakes": frames.ticks()}
    if listing:
        return _viewer(request, frames, "records/replays/race.html", context | listing._asdict())
    if is_raced:
        context |= {"name": name_in(run), "results_url": results_url}
        return _viewer(request, frames, "records/replays/race.html", context)
    return _viewer(request, frames, "records/replays/run.html", context)


def _match_page(request: HttpRequest, match: Match, context: dict[str, Any]) -> HttpResponse:
    if "window" in request.GET:
        # Only matches have this limit, because their frames are slow to draw.
        _WINDOW_LIMIT.spend_at_address(request)
    seat = match.seat_of(known_player(request))
    context |= {"match": match, "seat": seat, "preview": previews.of_match(match)}
    if match.private and seat is not None:
        context["share_url"] = reverse("records:share_match", args=[match.pk])
        context |= sharing.dialog(request, match) if "shared" in request.GET else {}
    context |= {"game": registry.get(match.game), "levels": BotLevel.choices}
    context["level"] = next((side.bot for side in match.seats.all() if side.bot), BotLevel.MEDIUM)
    templates = [f"matches/{match.game}/replay.html", "records/replays/match.html"]
    return _viewer(request, MatchFrames(match), templates, context)


def _viewer(
    request: HttpRequest, frames: Frames, template: str | list[str], context: dict[str, Any]
) -> HttpResponse:
    if "window" in request.GET:
        number = _number(request, "window")
        if number > max(0, frames.length - 1) // WINDOW:
            raise BadRequest(_("The game ends before that."))
        return JsonResponse(window(frames, number))
    # Without JavaScript the slider sends `move`, and a step button adds `to`.
    move = min(_number(request, "to" if "to" in request.GET else "move"), frames.length)
    context |= {
        "move": move,
        "counter": format_html('<b id="count">{}</b>', intcomma(move)),
        "previous": max(0, move - 1),
        "length": frames.length,
        "last_playable": frames.last_playable,
        "playable": min(move, frames.last_playable),
        "window": WINDOW,
        "frame": next(frames.between(move, move)),
        "graph": graph.draw(frames.curves()),
    }
    return render(request, template, context)


def _number(request: HttpRequest, name: str) -> int:
    text = request.GET.get(name, "0")
    if not text.isdecimal() or len(text) > 9:
        raise BadRequest(_("A move is given by its number, counted from 0."))
    return int(text)
