"""The next puzzle, and the page of its answer. Only a post of a try opens that page."""

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.guests import known_player
from games.realtime.work import workers
from games.records.models import Puzzle
from games.records.puzzles import answers
from games.records.puzzles.progress import progress_of
from games.records.replays.access import is_own
from games.records.replays.from_here import RUN_LIMIT
from games.records.replays.words import DIRECTIONS
from games.records.reviews.runs import flagged_move
from games.rules import daily
from games.rules.board import Direction, is_locked, legal_slides, slide
from games.solo.play import from_here
from games.solo.views.refusals import as_http_errors

_SHOW_ME = "show"
_ON_THE_PAD = (Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT)


class _TryForm(forms.Form):
    answer = forms.ChoiceField(choices=[(value, value) for value in (*Direction, _SHOW_ME)])
    tries = forms.IntegerField(min_value=0)
    """How many the puzzle had when its page was drawn, so that a repeated post counts once."""


class _OrderForm(forms.Form):
    run = forms.IntegerField(min_value=1, max_value=10**18)
    """The run whose puzzles come first, because the player came from its review."""


@require_safe
def next_puzzle(request: HttpRequest) -> HttpResponse:
    player, now = known_player(request), timezone.now()
    due = Puzzle.objects.of(player).due(daily.day_of(now))
    puzzle = due.with_reviews().in_order(_first_run(request)).first()
    progress = progress_of(player, now)
    if puzzle is None:
        return render(request, "records/puzzles/none_due.html", {"progress": progress})
    cells = puzzle.moment.cells
    return render(
        request,
        "records/puzzles/question.html",
        {
            "puzzle": puzzle,
            "progress": progress,
            "cells": cells,
            "ways": [(way, DIRECTIONS[way], way in legal_slides(cells)) for way in _ON_THE_PAD],
            "answer_url": _keeping_order(request, puzzle.get_absolute_url()),
        },
    )


@require_http_methods(["GET", "HEAD", "POST"])
def puzzle_answer(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    puzzle = _own_puzzle(request, puzzle_id)
    next_url = _keeping_order(request, reverse("records:puzzles"))
    if request.method == "POST":
        try:
            _take_try(request, puzzle)
        except workers.Busy as busy:
            messages.error(request, str(busy))
            return redirect(next_url)
        return redirect(_keeping_order(request, request.path))
    if not puzzle.tries:
        return redirect(next_url)
    moment, (cells, tile) = puzzle.moment, answers.after_better_move(puzzle)
    return render(
        request,
        "records/puzzles/answer.html",
        {
            "puzzle": puzzle,
            "progress": progress_of(known_player(request), timezone.now()),
            "moment": moment,
            "answered": puzzle.answer and DIRECTIONS[Direction(puzzle.answer)],
            "move": flagged_move(moment),
            "cells": cells,
            "destinations": slide(moment.cells, moment.better).destinations,
            "tile": tile,
            "is_locked": is_locked(cells),
            "next_url": next_url,
        },
    )


@require_POST
@as_http_errors()
def play_on(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    """An unranked run from the board that the answer shows."""
    puzzle, player = _own_puzzle(request, puzzle_id), known_player(request)
    assert player
    if not puzzle.tries:
        raise PermissionDenied(_("Give your answer first."))
    RUN_LIMIT.spend(player.pk)
    first = from_here.FirstMove(puzzle.moment.better, answers.after_better_move(puzzle)[1])
    run = from_here.start(puzzle.run, puzzle.moves_made, player, timezone.now(), first)
    return redirect(run.slot.url)


def _own_puzzle(request: HttpRequest, puzzle_id: str) -> Puzzle:
    puzzle = get_object_or_404(Puzzle.objects.with_reviews(), pk=puzzle_id)
    if not is_own(puzzle.run, known_player(request)):
        raise PermissionDenied(
            _("Only a game’s player can practise its mistakes. If it is yours, log in.")
        )
    return puzzle


def _take_try(request: HttpRequest, puzzle: Puzzle) -> None:
    form = _TryForm(request.POST)
    if not form.is_valid():
        raise BadRequest(_("Choose a direction, or ask to see the answer."))
    if form.cleaned_data["tries"] != puzzle.tries or puzzle.is_solved:
        return
    chosen, today = form.cleaned_data["answer"], daily.day_of(timezone.now())
    if chosen == _SHOW_ME:
        puzzle.record(None, False, today)
    elif (answer := Direction(chosen)) in legal_slides(puzzle.moment.cells):
        puzzle.record(answer, answers.is_right(puzzle.moment, answer), today)
    else:
        raise BadRequest(_("That move slides nothing. Choose another."))


def _first_run(request: HttpRequest) -> int:
    form = _OrderForm(request.GET)
    return form.cleaned_data["run"] if form.is_valid() else 0


def _keeping_order(request: HttpRequest, path: str) -> str:
    return f"{path}?run={run}" if (run := _first_run(request)) else path
