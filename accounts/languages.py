"""Which language a player reads: the last one chosen in the language menu, or else the browser's.

An account's choice is kept in its row, which every request loads anyway. Anyone else's is kept in
a cookie. That cookie also gets a copy of an account's choice, which still applies after a log-out.
"""

from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from django.conf import settings
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone
from django.utils.translation import trans_real

from accounts.models import Player
from accounts.security.cookies import set_private_cookie

# A second cookie says when the choice in the first was made. If the first is a copy of an account's
# choice, it holds _COPY instead, so that the next account to log in here doesn't take it over.
_CHOSEN_AT = f"{settings.LANGUAGE_COOKIE_NAME}_chosen_at"
_COPY = "account"
_A_YEAR = 365 * 24 * 60 * 60


def is_offered(language: str) -> bool:
    return language in trans_real.get_languages()


def chosen_language(player: Player | None, cookies: Mapping[str, str]) -> str:
    """Empty for whoever follows their browser, or chose a language that the site has dropped."""
    if player and _has_chosen(player):
        choice = player.language
    else:
        choice = cookies.get(settings.LANGUAGE_COOKIE_NAME, "")
    return choice if is_offered(choice) else ""


def browser_language(accept_language: str) -> str:
    """The first language in the header that the site has, or has another variety of."""
    for tag, quality in trans_real.parse_accept_lang_header(accept_language):
        # A quality of 0 means "not this language", which Django's own look-up ignores.
        if quality:
            with suppress(LookupError):
                return trans_real.get_supported_language_variant(tag)
    return settings.LANGUAGE_CODE


def language_for(request: HttpRequest, player: Player | None) -> str:
    """A player's language in this browser, now or once they have logged in on it."""
    if player and _later_choice_in_browser(request, player):
        player = None
    header = request.headers.get("Accept-Language", "")
    return chosen_language(player, request.COOKIES) or browser_language(header)


def choose_for_account(account: Player, language: str, at: datetime) -> None:
    account.language, account.language_chosen_at = language, at
    account.save(update_fields=["language", "language_chosen_at"])


def choose_for_browser(response: HttpResponseBase, language: str) -> None:
    _set_cookies(response, language, str(timezone.now().timestamp()))


@receiver(user_logged_in)
def _adopt_choice(request: HttpRequest, user: Player, **kwargs: Any) -> None:
    """On logging in, the browser's choice replaces the account's if it was made later."""
    if not user.is_guest and (at := _later_choice_in_browser(request, user)):
        choose_for_account(user, chosen_language(None, request.COOKIES), at)


def copy_to_browser(request: HttpRequest, response: HttpResponseBase, account: Player) -> None:
    """Keep the cookie in step with the account, so that the language outlasts the session."""
    sent = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, ""), request.COOKIES.get(_CHOSEN_AT)
    if _has_chosen(account) and sent != (account.language, _COPY):
        _set_cookies(response, account.language, _COPY)


def _has_chosen(player: Player) -> bool:
    """Either field counts: following the browser stores no language, and 1.1.0 stored no time."""
    return bool(player.language or player.language_chosen_at)


def _later_choice_in_browser(request: HttpRequest, account: Player) -> datetime | None:
    """When this browser's own choice was made, if it has one that is newer than the account's."""
    if _CHOSEN_AT not in request.COOKIES:  # Release 1.1.0 didn't set it.
        is_only_choice = chosen_language(None, request.COOKIES) and not _has_chosen(account)
        return timezone.now() if is_only_choice else None
    try:
        at = datetime.fromtimestamp(float(request.COOKIES[_CHOSEN_AT]), UTC)
    except (ValueError, OverflowError, OSError):
        return None
    at = min(at, timezone.now())
    return at if at >= (account.language_chosen_at or at) else None


def _set_cookies(response: HttpResponseBase, language: str, chosen_at: str) -> None:
    set_private_cookie(response, _CHOSEN_AT, chosen_at, _A_YEAR)
    if language:
        set_private_cookie(response, settings.LANGUAGE_COOKIE_NAME, language, _A_YEAR)
    else:
        response.delete_cookie(settings.LANGUAGE_COOKIE_NAME, samesite="Lax")
