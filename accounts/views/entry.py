"""Signing up, logging in and logging out."""

from contextlib import suppress
from hashlib import sha256

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.core.cache import cache
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters

from accounts.forms import LogInForm, SignUpForm
from accounts.guests import known_player, open_account
from accounts.limits import Limit, address_of
from accounts.models import NAME_TAKEN, Player
from accounts.names import name_key
from accounts.sessions import start_session
from accounts.views.pages import form_page, posted, return_to

_SIGN_UPS = Limit("sign-ups from your address", count=120, seconds=3600)


@sensitive_post_parameters()
def sign_up(request: HttpRequest) -> HttpResponse:
    if request.method != "POST" and _has_account(request):
        return HttpResponseRedirect(return_to(request))
    form = SignUpForm(posted(request))

    def accept() -> HttpResponse | None:
        _SIGN_UPS.spend(address_of(request))
        draft = form.save(commit=False)
        try:
            with transaction.atomic():
                player = open_account(request, draft)
                _remember_sign_up(request, player)
        except IntegrityError:
            if not Player.objects.filter(name_key=name_key(draft.username)).exists():
                raise
            form.add_error("username", NAME_TAKEN)
            return None
        messages.success(request, "Your account is ready.")
        return _enter(request, player)

    page = form_page(request, "accounts/signup.html", form, accept, guests=settings.TILEDECK_GUESTS)
    if form.has_error("username") and (player := _just_signed_up(request)):
        return _enter(request, player)
    return page


@sensitive_post_parameters()
def log_in(request: HttpRequest) -> HttpResponse:
    if request.method != "POST" and _has_account(request):
        return HttpResponseRedirect(return_to(request))
    form = LogInForm(request, posted(request))

    def accept() -> HttpResponse:
        return _enter(request, form.get_user())

    return form_page(request, "accounts/login.html", form, accept, guests=settings.TILEDECK_GUESTS)


def log_out(request: HttpRequest) -> HttpResponse:
    player = known_player(request)
    if player is None:
        return redirect("/")
    if player.is_guest:
        # Logging out would lose everything. Their settings offer to sign up, or to erase.
        return redirect("accounts:settings")
    if request.method != "POST":
        return render(request, "accounts/logout.html", {"return_to": "/"})
    logout(request)
    return redirect("/")


def _has_account(request: HttpRequest) -> bool:
    player = known_player(request)
    return player is not None and not player.is_guest


def _enter(request: HttpRequest, player: Player) -> HttpResponse:
    start_session(request, player)
    return HttpResponseRedirect(return_to(request))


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
    pk = None
    with suppress(Exception):
        pk = cache.get(_sign_up_key(request))
    player = Player.objects.filter(pk=pk, is_active=True).first() if pk else None
    return player if player and player.check_password(request.POST.get("password1", "")) else None
