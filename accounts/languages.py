"""Which language a player reads: the one chosen in the menu, or else the browser's.

An account's choice is kept in its row, which every request loads anyway. Anyone else's is kept
in a cookie.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import trans_real

from accounts.models import Player


def is_offered(language: str) -> bool:
    return language in trans_real.get_languages()


def chosen_language(player: Player | None, cookies: Mapping[str, str]) -> str:
    """Empty for whoever follows their browser, or chose a language that the site has dropped."""
    if player and not player.is_guest:
        choice = player.language
    else:
        choice = cookies.get(settings.LANGUAGE_COOKIE_NAME, "")
    return choice if is_offered(choice) else ""


def browser_language(accept_language: str) -> str:
    """The first language in the header that the site has, or has another variety of."""
    for tag, quality in trans_real.parse_accept_lang_header(accept_language):
        # Django's own look-up would take a language that `q=0` refuses.
        if quality:
            with suppress(LookupError):
                return trans_real.get_supported_language_variant(tag)
    return settings.LANGUAGE_CODE


def adopt_choice(request: HttpRequest, user: Player, **kwargs: Any) -> None:
    """An account without a choice takes the one made in the browser where it logs in."""
    if not (user.is_guest or user.language) and (choice := chosen_language(None, request.COOKIES)):
        user.language = choice
        user.save(update_fields=["language"])
