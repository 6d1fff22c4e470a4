"""Choosing a new password by a link in a mail."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.views import PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.forms import NewPasswordForm, ResetRequestForm
from accounts.guests import merge_guest
from accounts.limits import Limit, address_of
from accounts.mail import send_reset_links
from accounts.models import Player
from accounts.sessions import start_session
from accounts.views.pages import form_page, posted

_BY_ADDRESS = Limit("reset mails from your address", count=120, seconds=3600)
_BY_MAILBOX = Limit("reset mails to that email address", count=5, seconds=3600)


def ask(request: HttpRequest) -> HttpResponse:
    """The reply is the same whether or not an account has the address, limits included."""
    form = ResetRequestForm(posted(request))

    def accept() -> HttpResponse:
        email = form.cleaned_data["email"]
        _BY_ADDRESS.spend(address_of(request))
        _BY_MAILBOX.spend(email.casefold())
        if players := [user for user in form.get_users(email) if isinstance(user, Player)]:
            send_reset_links(request, players)
        return redirect("accounts:reset_sent")

    return form_page(request, "registration/reset.html", form, accept)


def sent(request: HttpRequest) -> HttpResponse:
    return render(request, "registration/reset_sent.html", {"return_to": "/"})


class FollowLink(PasswordResetConfirmView):
    template_name = "registration/reset_link.html"
    form_class = NewPasswordForm
    extra_context = {"return_to": "/"}

    def get_user(self, uidb64: str) -> Player | None:
        user = super().get_user(uidb64)
        return user if isinstance(user, Player) and user.is_active and not user.is_guest else None

    def form_valid(self, form: Any) -> HttpResponse:
        player = form.save()
        merge_guest(self.request, player)
        start_session(self.request, player)
        messages.success(self.request, "Your new password is saved, and you’re logged in.")
        return redirect("/")
