"""A player's own settings."""

from collections.abc import Callable
from functools import wraps

from axes.models import AccessAttempt
from django.contrib import messages
from django.contrib.auth import logout, update_session_auth_hash
from django.contrib.auth.views import redirect_to_login
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe

from accounts.forms import ChangeEmailForm, ChangePasswordForm, ConfirmForm
from accounts.guests import known_player
from accounts.models import Player
from accounts.views.pages import form_page, posted

_PlayerView = Callable[[HttpRequest, Player], HttpResponse]
_View = Callable[[HttpRequest], HttpResponse]


def _for_players(*, guests: bool) -> Callable[[_PlayerView], _View]:
    """Hands a view its player, and sends anyone else to log in."""

    def decorate(view: _PlayerView) -> _View:
        @sensitive_post_parameters()
        @wraps(view)
        def guarded(request: HttpRequest) -> HttpResponse:
            player = known_player(request)
            if player is None or (player.is_guest and not guests):
                return redirect_to_login(request.path)
            return view(request, player)

        return guarded

    return decorate


@require_safe
@_for_players(guests=True)
def overview(request: HttpRequest, player: Player) -> HttpResponse:
    return render(request, "accounts/settings.html")


@_for_players(guests=False)
def change_password(request: HttpRequest, player: Player) -> HttpResponse:
    form = ChangePasswordForm(player, posted(request))

    def accept() -> HttpResponse:
        update_session_auth_hash(request, form.save())
        messages.success(request, "Password changed. Your other devices are logged out.")
        return redirect("accounts:settings")

    return form_page(request, "accounts/password.html", form, accept)


@_for_players(guests=False)
def change_email(request: HttpRequest, player: Player) -> HttpResponse:
    form = ChangeEmailForm(player, posted(request), initial={"email": player.email})

    def accept() -> HttpResponse:
        player.email = Player.objects.normalize_email(form.cleaned_data["email"])
        player.save(update_fields=["email"])
        messages.success(request, "Email saved." if player.email else "Email removed.")
        return redirect("accounts:settings")

    return form_page(request, "accounts/email.html", form, accept)


@_for_players(guests=True)
def delete(request: HttpRequest, player: Player) -> HttpResponse:
    form = ConfirmForm(player, posted(request))

    def accept() -> HttpResponse:
        with transaction.atomic():
            AccessAttempt.objects.filter(username=player.name_key).delete()
            # The lock makes a second click wait, and then find nobody to delete.
            if locked := Player.objects.select_for_update().filter(pk=player.pk).first():
                locked.delete()
        logout(request)
        done = "Your games are erased." if player.is_guest else "Your account is deleted."
        messages.success(request, done)
        return redirect("/")

    return form_page(request, "accounts/delete.html", form, accept)
