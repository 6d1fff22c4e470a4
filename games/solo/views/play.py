"""The posts that change a run. Each answers with the board as it then stands."""

from datetime import datetime

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from accounts.guests import known_player, player_for, require_admission
from accounts.security.limits import LimitReached
from accounts.sessions import require_player
from games.rules.board import Direction
from games.rules.refusals import Refused
from games.solo.play import commands, screen
from games.solo.play.commands import Answer, Command, Verb
from games.solo.views.refusals import FORBIDDEN, http_error, sentence

MAX_BATCH = 64

# These fields are used without a Form, which would copy them all for every move.
_NUMBER = forms.IntegerField(min_value=0, max_value=2**63 - 1)
_TOKEN = forms.RegexField(r"^\w{1,32}\Z", required=False)


@require_POST
def play(request: HttpRequest) -> HttpResponse:
    """Apply `moves`, or the command in `do`, to the run and version that the page last saw."""
    require_admission(request)
    command, now = _command_in(request.POST), timezone.now()
    has_player = command.run_id or command.player_id
    player = require_player(request) if has_player else known_player(request)
    try:
        answer = commands.play(command, player, lambda: player_for(request), now)
    except Refused as refused:
        return refuse(request, refused)
    except LimitReached as limit:
        # The page has already shown its moves, so it must retry them. Other commands are dropped.
        if command.verb is Verb.MOVE or not HtmxDetails(request):
            raise
        return _marked_as_refusal(plain(str(limit), 429), "limit_reached")
    return _reply(request, command, answer, now)


@require_safe
def latest(request: HttpRequest) -> HttpResponse:
    """The current board, for a page that has been hidden. 204 if the page is up to date."""
    require_admission(request)
    command, now = board_in(request.GET), timezone.now()
    try:
        answer = commands.latest(command, known_player(request), now)
    except Refused:
        answer = None  # The page is told why when it next posts.
    return _reply(request, command, answer, now) if answer else HttpResponse(status=204)


@require_safe
@ensure_csrf_cookie
def waiting(request: HttpRequest) -> JsonResponse:
    """What any page needs in order to send the moves that are waiting in its browser."""
    player = known_player(request)
    words = {
        "saved": _("The moves that were waiting in this browser have been saved."),
        # Translators: A sentence such as "Time is up." fills the gap.
        "refused": _("Some moves that were waiting in this browser couldn’t be saved. {reason}"),
        "movedOn": _("Their game has moved on elsewhere."),
    }
    return JsonResponse({"player": str(player.pk) if player else "", "words": words})


@require_POST
def resume(request: HttpRequest, run_id: str) -> HttpResponse:
    require_admission(request)
    try:
        run = commands.resume(int(run_id), require_player(request), timezone.now())
    except Refused as refused:
        return refuse(request, refused)
    return redirect(run.slot.url)


def _command_in(form: QueryDict) -> Command:
    command = board_in(form)
    try:
        verb = Verb(form.get("do", Verb.MOVE))
    except ValueError:
        # Translators: The four commands are values of a form, so they stay in English.
        raise BadRequest(_("The commands are move, undo, keep going and restart.")) from None
    directions = _directions(form.get("moves", "")) if verb is Verb.MOVE else []
    return command._replace(verb=verb, directions=directions)


def board_in(form: QueryDict) -> Command:
    """A command that names the page's board, and makes no move."""
    try:
        return Command(
            Verb.MOVE,
            [],
            run_id=_NUMBER.clean(form.get("run") or 0),
            ticket=form.get("ticket", ""),
            version=_NUMBER.clean(form.get("version")),
            token=_TOKEN.clean(form.get("token")),
            player_id=_NUMBER.clean(form.get("player") or 0),
            has_waited=bool(form.get("waited")),
        )
    except forms.ValidationError:
        raise BadRequest(_("That post names no board. Reload the page.")) from None


def _directions(text: str) -> list[Direction]:
    words = text.split(",", MAX_BATCH)
    if len(words) > MAX_BATCH:
        raise BadRequest(_("One post can carry up to %(most)s moves.") % {"most": MAX_BATCH})
    try:
        return [Direction(word) for word in words]
    except ValueError:
        # Translators: The four directions are values of a form, so they stay in English.
        raise BadRequest(_("A move is up, right, down or left.")) from None


def refuse(request: HttpRequest, refused: Refused) -> HttpResponse:
    why = sentence(refused.code, **refused.params)
    match refused.code:
        case "day_over":
            why = _("Midnight UTC has passed, so here is the new board.")
            response = _redirect_with_notice(request, "solo:daily", why)
        case "no_such_board":
            response = _redirect_with_notice(request, "solo:map", why)
        case "day_still_counts":
            why = _("Finish your attempt at this Daily Board first. Practice opens after that.")
            url = reverse("solo:day", args=[refused.params["day"]])
            response = _redirect_with_notice(request, url, why)
        case code if HtmxDetails(request):
            response = plain(why, 403 if code in FORBIDDEN else 400)
        case _:
            raise http_error(refused) from None
    return _marked_as_refusal(response, refused.code)


def _marked_as_refusal(response: HttpResponse, code: str) -> HttpResponse:
    """Mark a refusal as the game's own. The page posts again after any other error."""
    response["Tiledeck-Refusal"] = code
    return response


def plain(text: str, status: int) -> HttpResponse:
    return HttpResponse(text, "text/plain; charset=utf-8", status)


def _redirect_with_notice(request: HttpRequest, to: str, why: str) -> HttpResponse:
    messages.info(request, why)
    page = redirect(to)
    return HttpResponseClientRedirect(page.url) if HtmxDetails(request) else page


def _reply(request: HttpRequest, command: Command, answer: Answer, now: datetime) -> HttpResponse:
    run, notice = answer.run, sentence(answer.refusal) if answer.refusal else ""
    if not HtmxDetails(request):
        if notice:
            messages.info(request, notice)
        return redirect(screen.address_of(run))
    is_other_run = command.verb is Verb.RESTART or command.run_id not in (0, run.pk)
    if notice or run.ending or is_other_run:
        context = screen.whole(run, request, now) | {"notice": notice}
        # The request isn't passed, because a reply needs none of the context processors.
        html = render_to_string(run.solo_mode.reply_template, context)
    else:
        html = screen.draw(run, known_player(request), now)
    headers = {"Tiledeck-Board": run.version}
    return HttpResponse(html, status=409 if notice else 200, headers=headers)
