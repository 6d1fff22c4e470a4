"""The pages of published rounds, and a maker's list of their own."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, OuterRef, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import known_player, require_admission
from games.solo import words
from games.solo.models import PlayerRound, Run
from games.solo.modes import Mode
from games.solo.rounds.by_players import results, writer
from games.solo.views import pages

_PAGE_SIZE = 24


@require_safe
def own_rounds(request: HttpRequest) -> HttpResponse:
    require_admission(request)
    context = {}
    if maker := known_player(request):
        runs = Run.objects.filter(mode=Mode.PLAYER_ROUND, number=OuterRef("pk")).exclude(ending="")
        players = runs.values("number").annotate(count=Count("player", distinct=True))
        rounds = maker.player_rounds.annotate(players=Subquery(players.values("count")))
        context = {
            "drafts": maker.drafts.order_by("-saved_at"),
            "page": Paginator(rounds.order_by("-pk"), _PAGE_SIZE).get_page(request.GET.get("page")),
        }
    return render(request, "solo/player_rounds/own.html", context)


@require_safe
def player_round(request: HttpRequest, token: str) -> HttpResponse:
    require_admission(request)
    round_ = PlayerRound.objects.select_related("maker").filter(token=token).first()
    if round_ is None or round_.taken_down_at:
        return gone(request, round_)
    viewer = known_player(request)
    context = {
        "round": round_,
        "link": request.build_absolute_uri(round_.get_absolute_url()),
        "preview": {"title": str(round_), "description": words.goal_task(round_.goal)},
        "is_maker": viewer is not None and round_.maker_id == viewer.pk,
        "three_star_moves": round_.limit - round_.three_stars,
        "table": results.table_for(round_, viewer),
    }
    return render(request, "solo/player_rounds/round.html", context)


@require_safe
def play(request: HttpRequest, token: str) -> HttpResponse:
    round_ = PlayerRound.objects.filter(token=token).first()
    if round_ is None or round_.taken_down_at:
        return gone(request, round_)
    return pages.game(request, Mode.PLAYER_ROUND, round_.pk)


@require_safe
def gone(request: HttpRequest, taken_down: PlayerRound | None = None) -> HttpResponse:
    if taken_down:
        title, status = _("This round was taken down"), 410
        reason = _("A moderator has removed it. The games played on it stay in your history.")
    else:
        title, status = _("There is no round at this link"), 404
        reason = _("Its maker may have deleted it, or part of the link may be missing.")
    context = {"title": title, "reason": reason, "status": str(status)}
    return render(request, "config/error.html", context, status=status)


@require_POST
def delete(request: HttpRequest, token: str) -> HttpResponse:
    maker = known_player(request)
    if maker and writer.delete_round(maker, token):
        messages.success(request, _("The round is deleted."))
    return redirect("solo:own_rounds")
