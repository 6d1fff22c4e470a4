"""The editor for players. Opening it stores nothing, and each of its buttons saves the draft."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.guests import known_player, lock_players, player_for, require_admission
from accounts.models import Player
from accounts.security.limits import LimitReached
from games.rules.refusals import Refused
from games.solo.models import Draft, PlayerRound
from games.solo.models.player_rounds import new_token
from games.solo.models.terms import ROUND_SIDES
from games.solo.modes import Mode
from games.solo.rounds.by_players import writer
from games.solo.rounds.by_players.forms import DraftForm
from games.solo.rounds.editor import checks, proving
from games.solo.views import pages
from games.solo.views.refusals import sentence


@require_safe
def new(request: HttpRequest) -> HttpResponse:
    """`?from=` has the token of a round of the player's own to start from."""
    require_admission(request)
    source = _source(request)
    return _editor(request, DraftForm(None, source or writer.blank_draft()), new_token(), source)


@require_http_methods(["GET", "HEAD", "POST"])
def draft(request: HttpRequest, token: str) -> HttpResponse:
    require_admission(request)
    maker = known_player(request)
    saved = maker.drafts.filter(token=token).first() if maker else None
    if request.method == "POST":
        return _post(request, token, saved)
    if saved:
        return _editor(request, DraftForm(None, saved), token, saved)
    if published := _published_as(maker, token):
        return redirect(published)
    messages.info(request, _("That draft has been deleted, or is someone else’s."))
    return redirect("solo:own_rounds")


def _source(request: HttpRequest) -> PlayerRound | None:
    maker, token = known_player(request), request.GET.get("from", "")
    if not (maker and token.isalnum()):
        return None
    return PlayerRound.objects.playable().filter(maker=maker, token=token).first()


def _published_as(maker: Player | None, token: str) -> PlayerRound | None:
    return maker.player_rounds.filter(draft_token=token).order_by("pk").last() if maker else None


def _post(request: HttpRequest, token: str, saved: Draft | None) -> HttpResponse:
    source = _source(request)
    shown = saved or source
    form = DraftForm(request.POST, shown or writer.blank_draft())
    if not form.is_valid():
        return _editor(request, form, token, shown, status=400)
    maker = player_for(request)
    try:
        with transaction.atomic():
            return _carry_out(request, maker, token, form.cleaned_data, source)
    except Refused as refused:
        form.add_error(None, sentence(refused.code, **refused.params))
        return _editor(request, form, token, shown, status=409)
    except LimitReached as limit:
        form.add_error(None, str(limit))
        return _editor(request, form, token, shown, status=429)


def _carry_out(
    request: HttpRequest,
    maker: Player,
    token: str,
    fields: dict[str, Any],
    source: PlayerRound | None,
) -> HttpResponse:
    lock_players(maker.pk)
    verb, published = request.POST.get("do"), _published_as(maker, token)
    if verb == "publish" and published and _is_same(published, fields):
        return redirect(published)
    draft = writer.save_draft(maker, token, fields, published or source)
    if verb == "save":
        messages.success(request, _("Your draft is saved."))
        return redirect(draft)
    if verb == "publish" and (round_ := writer.publish(draft)):
        messages.success(request, _("Your round is published. Anyone with its link can play it."))
        return redirect(round_)
    if verb == "other tiles":
        writer.deal_other_tiles(draft)
    # A trial asks too, so that the proposal is ready when its maker comes back.
    writer.ask_for_proposal(draft)
    if verb == "try" and not checks.faults_of_board(draft.terms, draft.seed):
        return redirect("solo:try_draft", draft.token)
    return redirect(f"{draft.get_absolute_url()}#check")


def _is_same(published: PlayerRound, fields: dict[str, Any]) -> bool:
    """Marks that are left blank are the proposed ones."""
    given = {name: value for name, value in fields.items() if value or name not in checks.MARKS}
    return all(getattr(published, name) == value for name, value in given.items())


def _editor(
    request: HttpRequest,
    form: DraftForm,
    token: str,
    shown: Draft | PlayerRound | None,
    status: int = 200,
) -> HttpResponse:
    typed = getattr(form, "cleaned_data", {})
    terms = (shown or writer.blank_draft()).terms
    cells = typed.get("opening", terms.opening) or (0,) * typed.get("side", terms.side) ** 2
    action = reverse("solo:draft", args=[token])
    context: dict[str, Any] = {"form": form, "cells": cells, "sides": ROUND_SIDES, "action": action}
    if isinstance(shown, PlayerRound):
        context |= {"source": shown, "action": f"{action}?from={shown.token}"}
    elif shown:
        faults = checks.faults_of_board(shown.terms, shown.seed)
        context |= {"draft": shown, "faults": [fault.sentence for fault in faults]}
        if proposal := shown.current_proposal:
            marks = {name: getattr(shown, name) for name in checks.MARKS if shown.limit}
            context |= proving.report(proposal, marks)
            if context.get("proposed"):
                terms = shown.marked_terms
                form.initial.update({name: getattr(terms, name) for name in checks.MARKS})
    return render(request, "solo/player_rounds/editor.html", context, status=status)


@require_safe
def try_draft(request: HttpRequest, token: str) -> HttpResponse:
    maker = known_player(request)
    saved = get_object_or_404(maker.drafts if maker else Draft.objects.none(), token=token)
    if checks.faults_of_board(saved.terms, saved.seed):
        return redirect(f"{saved.get_absolute_url()}#check")
    return pages.game(request, Mode.DRAFT_TRIAL, saved.pk)


@require_POST
def delete_draft(request: HttpRequest, token: str) -> HttpResponse:
    if maker := known_player(request):
        writer.delete_draft(maker, token)
        messages.success(request, _("The draft is deleted."))
    return redirect("solo:own_rounds")
