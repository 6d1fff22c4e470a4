"""Signing up, logging in and logging out."""

from contextlib import suppress
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth.views import LoginView, LogoutView
from django.core.cache import cache
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from accounts.forms import LogInForm, SignUpForm, StaffLogInForm
from accounts.guests import known_account, known_player, open_account
from accounts.models import NAME_TAKEN, Player
from accounts.names import name_key
from accounts.security import logged_out
from accounts.security.limits import Limit
from accounts.security.logged_out import Cause
from accounts.sessions import start_session
from accounts.views.base import FormPage, log_in_with_guest

_SIGN_UPS = Limit(
    "sign-ups", count=120, seconds=3600, message=_("Too many sign-ups from your address.")
)


class _EntryPage(FormPage):
    """A page for signing up or logging in. Whoever is logged in already is redirected."""

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if known_account(request):
            return HttpResponseRedirect(self.get_success_url())
        return super().get(request, *args, **kwargs)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(guests=settings.TILEDECK_GUESTS, **kwargs)


class SignUp(_EntryPage):
    template_name = "accounts/signup.html"
    form_class = SignUpForm

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        _SIGN_UPS.spend_at_address(self.request)
        draft = form.save(commit=False)  # Hashing is slow, so it comes before the transaction.
        try:
            with transaction.atomic():
                player = open_account(self.request, draft)
                _remember_sign_up(self.request, player)
        except IntegrityError:
            if not Player.objects.with_name_key(name_key(draft.username)).exists():
                raise
            form.add_error("username", NAME_TAKEN)
            return self.form_invalid(form)
        messages.success(self.request, _("Your account is ready."))
        return self._enter(player)

    def form_invalid(self, form: SignUpForm) -> HttpResponse:
        if form.has_error("username") and (player := _just_signed_up(self.request)):
            return self._enter(player)
        return super().form_invalid(form)

    def _enter(self, player: Player) -> HttpResponse:
        start_session(self.request, player)
        return HttpResponseRedirect(self.get_success_url())


class _LogInWithGuest(LoginView):
    def form_valid(self, form: Any) -> HttpResponse:
        log_in_with_guest(self.request, form.get_user())
        return HttpResponseRedirect(self.get_success_url())


class LogIn(_EntryPage, _LogInWithGuest):
    template_name = "accounts/login.html"
    form_class = LogInForm


class LoggedOut(LogIn):
    """The page that a match or a race opens when its socket finds the player logged out."""

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        why = logged_out.why(self.request, default=Cause.LOGGED_OUT)
        return super().get_context_data(why_logged_out=why, **kwargs)


class StaffLogIn(_LogInWithGuest):
    """Replaces the admin's own log-in page, which wouldn't merge a guest's games."""

    template_name = "admin/login.html"
    form_class = StaffLogInForm
    next_page = "admin:index"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if admin.site.has_permission(request):
            return redirect("admin:index")
        return super().get(request, *args, **kwargs)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        page = {"title": "Log in", "app_path": self.request.get_full_path()}
        context = super().get_context_data(username=str(self.request.user), **page, **kwargs)
        return context | admin.site.each_context(self.request)


class LogOut(LogoutView):
    """A GET asks for confirmation, and a POST logs out."""

    http_method_names = ["get", "head", "post"]
    template_name = "accounts/logout.html"
    next_page = "/"
    redirect_field_name = ""  # It always leads home.
    extra_context = {"return_to": "/"}

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        player = known_player(request)
        if player is None:
            return redirect("/")
        if player.is_guest:
            # A guest would lose their games. The settings page offers to sign up or erase them.
            return redirect("accounts:settings")
        return super().dispatch(request, *args, **kwargs)


# After a double click the browser shows only the second reply, which would say that the name is
# taken. So a new account is remembered for a minute, under the browser's CSRF secret.


def _sign_up_key(request: HttpRequest) -> str:
    sender = f"{request.META.get('CSRF_COOKIE')}/{request.POST.get('username')}"
    return "sign-up:" + sha256(sender.encode()).hexdigest()


def _remember_sign_up(request: HttpRequest, player: Player) -> None:
    if settings.CSRF_COOKIE_NAME in request.COOKIES:
        with suppress(Exception):  # Each cache backend has errors of its own.
            cache.set(_sign_up_key(request), player.pk, 60)


def _just_signed_up(request: HttpRequest) -> Player | None:
    try:
        pk = cache.get(_sign_up_key(request))
    except Exception:
        return None
    player = Player.objects.filter(pk=pk, is_active=True).first()
    return player if player and player.check_password(request.POST.get("password1", "")) else None
