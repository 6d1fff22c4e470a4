"""One-time links to choose a new password, for a mail or for the admin to pass on."""

from typing import Any

from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from accounts.models import Player


class _Tokens(PasswordResetTokenGenerator):
    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        """A moderator could keep a player's link, so it expires if the player is made staff."""
        rights = "/staff" * user.is_staff + "/superuser" * user.is_superuser
        return f"{super()._make_hash_value(user, timestamp)}{rights}"


tokens = _Tokens()


def reset_link(request: HttpRequest, player: Player) -> str:
    who = urlsafe_base64_encode(str(player.pk).encode())
    path = reverse("accounts:reset_link", args=[who, tokens.make_token(player)])
    return request.build_absolute_uri(path)
