"""The requests of a page that plays offline: for a slot's board, and to upload a game."""

from django import forms
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import known_player, player_for, require_admission
from accounts.models import Player
from accounts.security.limits import Limit
from accounts.sessions import require_player
from games.html.text_cache import cached_text
from games.rules.refusals import Refused
from games.solo.modes import Slot, is_registered
from games.solo.offline import boards, deals, pages, uploads
from games.solo.offline.upload_form import Upload, read_upload
from games.solo.play.writer import Stale
from games.solo.views.refusals import as_http_errors, sentence

_UPLOAD_LIMIT = Limit(
    "uploads", count=1200, seconds=600, message=_("Too many games have come from your address.")
)
_NOTES = {
    "two_games": _(
        "You have also played %(title)s elsewhere. Both games are kept, and you can resume the "
        "one that is set aside from your history."
    ),
    "second_attempt": _(
        "You had also begun %(title)s elsewhere, so the attempt made offline is kept as practice."
    ),
    "too_late": _("%(title)s arrived more than seven days late, so it is kept as practice."),
}


class _SlotForm(forms.Form):
    mode = forms.CharField()
    number = forms.IntegerField(min_value=0, max_value=99_999)
    day = forms.DateField(input_formats=["%Y-%m-%d"], required=False)


@require_safe
@as_http_errors()
def board(request: HttpRequest) -> HttpResponse:
    """What a cached page has inside it, for a page that came from the server."""
    require_admission(request)
    form, now = _SlotForm(request.GET), timezone.now()
    if not (form.is_valid() and is_registered(form.cleaned_data["mode"])):
        raise Http404
    slot = Slot(**form.cleaned_data)
    mode = slot.solo_mode
    if not mode.plays_offline or bool(slot.day) != mode.has_days:
        raise Http404
    # A locked round is in every cache, but a date's tiles are given only to those who may play it.
    if slot.day:
        mode.check_open(slot, known_player(request), now)
    run = boards.unplayed_run(slot, now)
    if not boards.may_give_out(run):
        return HttpResponse(status=204)
    deal, rounds = deals.deal_for(run), tuple(pages.round_slots())
    return HttpResponse(_board_html(deal, rounds, request.get_host()))


@cached_text(maxsize=128)
def _board_html(deal: str, rounds: tuple[Slot, ...], host: str) -> str:
    """The rounds are part of the cache's key, because a round's result leads to the next."""
    now = timezone.now()
    run = boards.unplayed_run(deals.run_from(deal, now).slot, now)
    context = boards.context(run, pages.CachedPageRequest(host), now)
    return render_to_string("solo/offline/board.html", context)


@require_POST
def upload(request: HttpRequest) -> HttpResponse:
    """Save one game. After any reply without a run or a refusal, the browser sends it again."""
    require_admission(request)
    _UPLOAD_LIMIT.spend_at_address(request)
    now = timezone.now()
    try:
        game = read_upload(request.POST, now)
        player = _player_of(game, request)
        run, note = uploads.save(game, player, now)
    except Stale:
        return HttpResponse(status=409)
    except Refused as refused:
        refusal = {"refusal": refused.code, "reason": sentence(refused.code, **refused.params)}
        return JsonResponse(refusal, status=400)
    saved = {"player": str(player.pk), "run": str(run.pk), "version": run.version}
    return JsonResponse(saved | {"note": note and _NOTES[note] % {"title": run.slot.title}})


def _player_of(game: Upload, request: HttpRequest) -> Player:
    """A game goes only to whoever played it. A visitor's goes to the player they have become."""
    if not game.player_id:
        return player_for(request)
    player = require_player(request)
    if player.pk != game.player_id:
        raise Refused("other_player")
    return player
