"""A player's own settings."""

from typing import Any

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import PasswordChangeView, redirect_to_login
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.views.generic import TemplateView

from accounts.forms import ChangeEmailForm, ChangePasswordForm, ConfirmForm
from accounts.guests import known_player
from accounts.models import Player
from accounts.security.limits import Limit
from accounts.security.lockouts import forget_failures
from accounts.views.base import FormPage

_PASSWORD_CHECKS = Limit(
    "password attempts", count=20, seconds=900, message=_("Too many password attempts.")
)


overview = login_required(TemplateView.as_view(template_name="accounts/settings.html"))


class _ConfirmedChange(FormPage):
    """A form that asks an account for its password. Anyone else is sent to log in."""

    is_for_guests_too = False
    next_page = "accounts:settings"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        player = known_player(request)
        if player is None or (player.is_guest and not self.is_for_guests_too):
            return redirect_to_login(request.path)
        self.player = player
        return super().dispatch(request, *args, **kwargs)

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        _PASSWORD_CHECKS.spend(self.player.pk)
        return super().post(request, *args, **kwargs)

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"user": self.player}


class ChangePassword(_ConfirmedChange, PasswordChangeView):
    template_name = "accounts/password.html"
    form_class = ChangePasswordForm  # type: ignore[assignment]

    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        messages.success(self.request, _("Password changed. Your other devices are logged out."))
        return response


class ChangeEmail(_ConfirmedChange):
    template_name = "accounts/email.html"
    form_class = ChangeEmailForm

    def get_initial(self) -> dict[str, Any]:
        return {"email": self.player.readable_email}

    def form_valid(self, form: ChangeEmailForm) -> HttpResponse:
        self.player.email = form.cleaned_data["email"]
        self.player.save(update_fields=["email"])
        messages.success(
            self.request, _("Email saved.") if self.player.email else _("Email removed.")
        )
        return super().form_valid(form)


class Delete(_ConfirmedChange):
    template_name = "accounts/delete.html"
    form_class = ConfirmForm
    is_for_guests_too = True

    def form_valid(self, form: ConfirmForm) -> HttpResponse:
        with transaction.atomic():
            forget_failures(self.player)
            # The lock makes a second click wait, and then find nobody to delete.
            players = Player.objects.select_for_update(no_key=True)
            if locked := players.filter(pk=self.player.pk).first():
                locked.delete()
        logout(self.request)
        done = (
            _("Your games are erased.") if self.player.is_guest else _("Your account is deleted.")
        )
        messages.success(self.request, done)
        return redirect("/")
