"""Choosing a new password by a one-time link."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import PasswordResetConfirmView, PasswordResetDoneView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views import View

from accounts.forms import NewPasswordForm, ResetRequestForm
from accounts.guests import known_player
from accounts.mail import send_reset_links
from accounts.models import Player
from accounts.security.limits import Limit
from accounts.security.lockouts import forget_failures
from accounts.security.reset_links import tokens
from accounts.views.base import FormPage, log_in_with_guest

_BY_ADDRESS = Limit(
    "reset mails by address",
    count=120,
    seconds=3600,
    message=_("Too many reset mails from your address."),
)
_BY_MAILBOX = Limit(
    "reset mails by mailbox",
    count=5,
    seconds=3600,
    message=_("Too many reset mails to that email address. A link in any of them still works."),
)


class _NeedsMail(View):
    """On a site with no mail server, the page says to ask the host for a link instead."""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not settings.EMAIL_HOST:
            return render(request, "accounts/reset/without_mail.html", {"return_to": "/"})
        return super().dispatch(request, *args, **kwargs)


class AskForLink(_NeedsMail, FormPage):
    """Neither the reply nor the rate limits reveal whether an account has the address."""

    template_name = "accounts/reset/ask.html"
    form_class = ResetRequestForm

    def form_valid(self, form: ResetRequestForm) -> HttpResponse:
        email = form.cleaned_data["email"]
        with _BY_MAILBOX.spending(email.casefold()):
            _BY_ADDRESS.spend_at_address(self.request)
        send_reset_links(self.request, [p for p in form.get_users(email) if isinstance(p, Player)])
        return redirect("accounts:reset_sent")


class LinkSent(_NeedsMail, PasswordResetDoneView):
    template_name = "accounts/reset/sent.html"
    extra_context = {"return_to": "/"}


class FollowLink(PasswordResetConfirmView):
    template_name = "accounts/reset/new_password.html"
    form_class = NewPasswordForm
    token_generator = tokens
    extra_context = {"return_to": "/"}

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        # Looking the player up clears a session that has ended. That must not happen after Django
        # has put the link's token in it.
        known_player(request)
        return super().dispatch(request, *args, **kwargs)

    def get_user(self, uidb64: str) -> Player | None:
        user = super().get_user(uidb64)
        return user if isinstance(user, Player) and user.is_active and not user.is_guest else None

    def form_valid(self, form: Any) -> HttpResponse:
        player = form.save()
        forget_failures(player)
        log_in_with_guest(self.request, player)
        messages.success(self.request, _("Your new password is saved, and you’re logged in."))
        return redirect("/")
