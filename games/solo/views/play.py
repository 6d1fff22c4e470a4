"""The posts that change a run. Each answers with the board as it then stands."""

from datetime import datetime

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from accounts.guests import known_player, player_for, require_admission
from accounts.sessions import require_player
from games.rules.board import Direction
from games.solo import commands, screen
from games.solo.commands import Answer, Command, Verb
from games.solo.refusals import Refusal, Refused
from games.solo.views.refusals import as_http_errors, http_error, sentence

MAX_BATCH = 64

# Bare fields, since a Form copies all of its own for every post.
_NUMBER = forms.IntegerField(min_value=0, max_value=2**63 - 1)
_TOKEN = forms.RegexField(r"^\w{1,32}\Z", required=False)


@require_POST
def play(request: HttpRequest) -> HttpResponse:
    """Apply `moves`, or the command in `do`, to the run and version that the page last saw."""
    require_admission(request)
    command, now = _command_in(request.POST), timezone.now()
    player = require_player(request) if command.run_id else known_player(request)
    try:
        answer = commands.play(command, player, lambda: player_for(request), now)
    except Refused as refused:
        match refused.code:
            case Refusal.DAY_OVER:
                why = _("Midnight UTC has passed, so here is the new board.")
                return _lead_to(request, "solo:daily", why)
            case Refusal.NO_SUCH_BOARD:
                return _lead_to(request, "solo:map", sentence(refused.code))
        raise http_error(refused) from None
    return _reply(request, command, answer, now)


@require_POST
@as_http_errors()
def resume(request: HttpRequest, run_id: str) -> HttpResponse:
    require_admission(request)
    return redirect(commands.resume(int(run_id), require_player(request), timezone.now()).slot.url)


def _command_in(form: QueryDict) -> Command:
    try:
        token = _TOKEN.clean(form.get("token"))
        version = _NUMBER.clean(form.get("version"))
        run_id = _NUMBER.clean(form.get("run") or 0)
    except forms.ValidationError:
        raise BadRequest(_("That post names no board. Reload the page.")) from None
    try:
        verb = Verb(form.get("do", Verb.MOVE))
    except ValueError:
        # Translators: The four commands are values of a form, so they stay in English.
        raise BadRequest(_("The commands are move, undo, keep going and restart.")) from None
    directions = _directions(form.get("moves", "")) if verb is Verb.MOVE else []
    return Command(verb, directions, run_id, form.get("ticket", ""), version, token)


def _directions(text: str) -> list[Direction]:
    words = text.split(",", MAX_BATCH)
    if len(words) > MAX_BATCH:
        raise BadRequest(_("One post can carry up to %(most)s moves.") % {"most": MAX_BATCH})
    try:
        return [Direction(word) for word in words]
    except ValueError:
        # Translators: The four directions are values of a form, so they stay in English.
        raise BadRequest(_("A move is up, right, down or left.")) from None


def _lead_to(request: HttpRequest, name: str, why: str) -> HttpResponse:
    messages.info(request, why)
    page = redirect(name)
    return HttpResponseClientRedirect(page.url) if HtmxDetails(request) else page


def _reply(request: HttpRequest, command: Command, answer: Answer, now: datetime) -> HttpResponse:
    run, notice = answer.run, sentence(answer.refusal) if answer.refusal else ""
    if not HtmxDetails(request):
        if notice:
            messages.info(request, notice)
        return redirect(screen.address_of(run))
    player = known_player(request)
    is_other_run = command.verb is Verb.RESTART or command.run_id not in (0, run.pk)
    if notice or run.ending or is_other_run:
        template = run.solo_mode.reply
        context = screen.whole(run, player, now, request.build_absolute_uri) | {"notice": notice}
    else:
        template, context = run.solo_mode.partial, screen.partial(run, player, now)
    # Without the request, whose context processors the partial has no use for.
    html = render_to_string(template, context)
    headers = {"Tiledeck-Board": run.version}
    return HttpResponse(html, status=409 if notice else 200, headers=headers)
