"""The posts that change a run. Each answers with the board as it then stands."""

from collections.abc import Sequence
from datetime import datetime

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils import timezone
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from accounts.guests import known_player, player_for, require_admission
from games.rules import daily
from games.rules.board import Direction
from games.rules.runs import Step, outcome
from games.solo import openings, progress, queries, screen, writer
from games.solo.models import Mode, Run
from games.solo.models.runs import THROWAWAY

MAX_BATCH = 64

# Bare fields, since a Form copies all of its own for every post.
_NUMBER = forms.IntegerField(min_value=0, max_value=2**63 - 1)
_TOKEN = forms.RegexField(r"^\w{1,32}\Z", required=False)


class _NewDay(Exception):
    """The page showed a Daily Board that nobody can begin any more."""


@require_POST
def play(request: HttpRequest) -> HttpResponse:
    """Apply `moves`, or the command in `do`, to the run and version that the page last saw."""
    require_admission(request)
    now = timezone.now()
    try:
        token = _TOKEN.clean(request.POST.get("token"))
        version = _NUMBER.clean(request.POST.get("version"))
        run_id = _NUMBER.clean(request.POST.get("run") or 0)
    except forms.ValidationError:
        raise BadRequest("That post names no board. Reload the page.") from None
    try:
        return _answer(request, run_id, version, token, now)
    except _NewDay:
        return _lead_to(request, "solo:daily", "Midnight UTC has passed, so here is the new board.")
    except Http404:
        return _lead_to(request, "solo:map", "That round has been removed. Your stars stand.")


def _answer(
    request: HttpRequest, run_id: int, version: int, token: str, now: datetime
) -> HttpResponse:
    try:
        run = _saved_run(request, run_id) if run_id else _first_run(request, token, now)
        if run.version != version:
            raise writer.Stale(run.slot)
        run.last_post = token
        return _carry_out(request, run, now)
    except writer.Stale as stale:
        return _catch_up(request, stale, run_id, token, now)


def _lead_to(request: HttpRequest, name: str, why: str) -> HttpResponse:
    messages.info(request, why)
    page = redirect(name)
    return HttpResponseClientRedirect(page.url) if HtmxDetails(request) else page


def _saved_run(request: HttpRequest, run_id: int) -> Run:
    player = known_player(request)
    if player and (run := queries.load(run_id, player.pk)):
        return run
    raise PermissionDenied("That game isn’t yours, or is gone. Reload the page.")


def _first_run(request: HttpRequest, token: str, now: datetime) -> Run:
    ticket = openings.Ticket(request.POST.get("ticket", ""))
    slot, player = ticket.slot, known_player(request)
    runs = progress.runs_of(player).in_slot(slot)
    is_taken = slot.mode not in THROWAWAY and runs.in_progress().exists()
    if is_taken or (token and runs.filter(last_post=token).exists()):
        raise writer.Stale(slot)
    if slot.mode == Mode.DAILY and slot.day != daily.day_of(now):
        raise _NewDay
    if run := ticket.redeem(player, now):
        return run
    raise writer.Stale(slot, "This round has just been changed. Here is its new board.")


def _carry_out(request: HttpRequest, run: Run, now: datetime) -> HttpResponse:
    steps: list[Step] = []
    match request.POST.get("do", "move"):
        case "move":
            directions = _directions(request.POST.get("moves", ""))
            if run.ending:
                raise BadRequest("This game is over.")
            if steps := writer.steps_for(run, directions):
                run.player = player_for(request)
                writer.move(run, steps, now)
        case "undo":
            run = writer.undo(run, now)
        case "keep going":
            writer.keep_going(run)
        case "restart":
            writer.give_up(run, now)
            run = openings.current_run(run.slot, known_player(request), now)
        case _:
            raise BadRequest("The commands are move, undo, keep going and restart.")
    return _reply(request, run, now, steps)


def _directions(text: str) -> list[Direction]:
    words = text.split(",", MAX_BATCH)
    if len(words) > MAX_BATCH:
        raise BadRequest(f"One post can carry up to {MAX_BATCH} moves.")
    try:
        return [Direction(word) for word in words]
    except ValueError:
        raise BadRequest("A move is up, right, down or left.") from None


def _catch_up(
    request: HttpRequest, stale: writer.Stale, run_id: int, token: str, now: datetime
) -> HttpResponse:
    """Answer a post that changed nothing: one sent again, or one from a page that is behind."""
    player = known_player(request)
    runs = progress.runs_of(player).in_slot(stale.slot)
    applied = runs.filter(last_post=token).last() if token else None
    run = applied or runs.in_progress().first() or runs.filter(pk=run_id).first()
    # A run that was given up has no end to show, and has made way for another.
    if run is None or (run.ending and not outcome(run.position, run.terms)):
        run = openings.current_run(stale.slot, player, now)
    return _reply(request, run, now, notice="" if applied else stale.notice)


def _reply(
    request: HttpRequest, run: Run, now: datetime, steps: Sequence[Step] = (), notice: str = ""
) -> HttpResponse:
    if not HtmxDetails(request):
        if notice:
            messages.info(request, notice)
        return redirect(f"{run.slot.url}?run={run.pk}" if run.pk else run.slot.url)
    context = screen.game(run, known_player(request), now, steps) | {"notice": notice}
    # Without the request, whose context processors the partial has no use for.
    partial = render_to_string("solo/reply.html", context)
    return HttpResponse(partial, status=409 if notice else 200, headers={"Tiledeck-Board": "1"})
