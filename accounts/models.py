import secrets
from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models
from django.utils import timezone

from accounts.names import name_key


class PlayerManager(UserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(name_key=name_key(username or ""))

    def create_guest(self) -> "Player":
        return self.create_user(f"guest-{secrets.token_hex(12)}", is_guest=True)


class Player(AbstractUser):
    """An account, or a guest who has started to play. `str(player)` is the name to show."""

    username = models.CharField("name", max_length=30, unique=True)
    name_key = models.TextField(unique=True, editable=False)
    is_guest = models.BooleanField("guest", default=False, editable=False)
    last_seen = models.DateField(default=timezone.localdate, editable=False)

    objects: ClassVar[PlayerManager] = PlayerManager()

    def __str__(self) -> str:
        return f"Guest {self.pk}" if self.is_guest else self.username

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = name_key(self.username)
        super().save(*args, **kwargs)
