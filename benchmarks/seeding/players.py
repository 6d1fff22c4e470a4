import secrets

from django.http import HttpRequest

from accounts.models import Player
from accounts.sessions import SessionStore, start_session


def logged_in(name: str = "Player") -> tuple[Player, str]:
    """A new account, and the key of its session."""
    player = Player.objects.create_user(f"{name} {secrets.token_hex(5)}")
    return player, session_of(player)


def session_of(player: Player) -> str:
    request = HttpRequest()
    request.session = SessionStore()
    start_session(request, player)
    request.session.save()
    return str(request.session.session_key)
