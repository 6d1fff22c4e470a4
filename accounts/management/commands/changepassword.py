from typing import Any

from django.contrib.auth.management.commands import changepassword
from django.core.management import CommandError

from accounts.models import Player
from accounts.security.lockouts import forget_failures


class Command(changepassword.Command):
    """Replaces Django's command, which needs the name exactly as it is stored."""

    help = "Sets an account's password, which logs it out everywhere and lifts a lock on it."

    def handle(self, *args: Any, **options: Any) -> Any:
        name = options["username"]
        if not name:
            raise CommandError("Name the account, as in: tiledeck changepassword NAME")
        try:
            player = Player.objects.get_by_natural_key(name)
        except Player.DoesNotExist:
            raise CommandError(f"No account is called {name!r}.") from None
        done = super().handle(*args, **options | {"username": player.username})
        forget_failures(player)
        return done
