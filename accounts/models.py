import secrets
from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.names import (
    LONGEST_NAME,
    NAME_TOO_LONG,
    guest_name,
    name_key,
    tidy_name,
    validate_name,
)

NAME_TAKEN = _("That name is taken. Try another.")


class PlayerManager(UserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(name_key=name_key(username or ""))

    def create_guest(self, username: str = "") -> "Player":
        return self.create_user(username or f"guest-{secrets.token_hex(12)}", is_guest=True)


class Player(AbstractUser):
    """An account, or a guest who has started to play. `str(player)` is the name to show."""

    username = models.CharField(
        # Translators: Django puts this in "The password is too similar to the name."
        _("name"),
        max_length=LONGEST_NAME,
        unique=True,
        validators=[validate_name],
        error_messages={"unique": NAME_TAKEN, "max_length": NAME_TOO_LONG},
    )
    name_key = models.TextField(unique=True, editable=False)
    is_guest = models.BooleanField("guest", default=False, editable=False)
    last_seen = models.DateField(default=timezone.localdate, editable=False)
    session_epoch = models.PositiveIntegerField(default=0, editable=False)
    """Raised by a suspension, so that lifting it doesn't revive the old sessions."""
    language = models.CharField(
        max_length=35, blank=True, db_default="", default="", editable=False
    )
    """As chosen in the menu. Empty for an account that follows its browser, and for a guest."""

    objects: ClassVar[PlayerManager] = PlayerManager()

    class Meta:
        indexes = [
            models.Index(
                fields=["last_seen"], condition=models.Q(is_guest=True), name="guests_by_last_seen"
            )
        ]

    def __str__(self) -> str:
        return guest_name(self.pk) if self.is_guest else self.username

    def save(self, *, update_fields: Any = None, **options: Any) -> None:
        self.name_key = name_key(self.username)
        if not self.is_active:
            self.session_epoch += 1
        if update_fields:
            followers = {"username": "name_key", "is_active": "session_epoch"}
            update_fields = {*update_fields, *(followers.get(f, f) for f in update_fields)}
        super().save(update_fields=update_fields, **options)

    @property
    def plain_name(self) -> str:
        """The name in exports and in the admin, which is the same in every language."""
        return f"Guest {self.pk}" if self.is_guest else self.username

    def clean(self) -> None:
        super().clean()
        if Player.objects.filter(name_key=name_key(self.username)).exclude(pk=self.pk).exists():
            raise ValidationError({"username": NAME_TAKEN})

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        return tidy_name(username) if isinstance(username, str) else username

    def get_session_auth_hash(self) -> str:
        return f"{self.password_mark()}{self.session_epoch or ''}"

    def password_mark(self) -> str:
        """The part of a session's hash that changes with the password."""
        return super().get_session_auth_hash()


class LimitReset(models.Model):
    """One run of `tiledeck unlock`.

    A command can't reach the counts in a server's memory. So the number of these rows is part of
    every counter's key, and a new row starts them all afresh.
    """

    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Limits reset at {self.at}"
