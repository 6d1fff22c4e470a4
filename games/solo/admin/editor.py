"""The players' editor, inside the admin's forms."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from accounts.guests import player_for
from accounts.security.limits import LimitReached
from games.coach.rounds.prover import stars_for
from games.solo.admin.forms import BoardForm
from games.solo.models import Round, Weekday
from games.solo.models.terms import ROUND_SIDES
from games.solo.rounds.editor import proving


def board(edited: Round | Weekday) -> str:
    """A refused form leaves on the instance those of its values that could be read."""
    fits = len(edited.opening) == edited.side**2
    context = {"cells": edited.opening if fits else [0] * edited.side**2, "sides": ROUND_SIDES}
    return render_to_string("admin/solo/board_editor.html", context)


def propose(request: HttpRequest) -> HttpResponse:
    """Ask for a proposal for the board in a round's form. The round itself isn't saved."""
    form = BoardForm(request.POST)
    if not form.is_valid():
        faults = [f"{form[name].label}: {errors[0]}" for name, errors in form.errors.items()]
        return render(request, "solo/editor/faults.html", {"faults": faults})
    try:
        proposal = proving.ask(player_for(request), form.instance.terms, form.cleaned_data["seed"])
    except LimitReached as limit:
        return render(request, "solo/editor/faults.html", {"faults": [str(limit)]})
    context = proving.report(proposal, proving.marks_in(request.POST))
    return render(request, "solo/editor/proposal.html", context)


def solution_found(request: HttpRequest, round_: Round) -> str:
    """A clear of the round from one of this admin's proposals, or an empty string."""
    proposals = player_for(request).proposals.filter(seed=round_.seed)
    found = (proposal.findings.solution for proposal in proposals)
    return next((moves for moves in found if stars_for(moves, round_.terms, round_.seed)), "")
