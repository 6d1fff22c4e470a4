import secrets
from contextlib import suppress
from typing import Any, ClassVar

import idna
from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.email_addresses import normalize_address
from accounts.locks import lock_with_games
from accounts.names import (
    LONGEST_NAME,
    NAME_TOO_LONG,
    guest_name,
    is_address,
    name_key,
    spelling,
    tidy_name,
    validate_name,
)

NAME_TAKEN = _("That name is taken. Try another.")


def shared_key(key: str, player_id: int) -> str:
    """A unique `name_key` for an account whose key an older account has too.

    No name's key has a line break in it, so this can't clash with one.
    """
    return f"{key}\n{player_id}"


class PlayerManager(UserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        typed = username or ""
        players = list(self.with_name_key(name_key(typed)).order_by("pk"))
        if not players:
            raise self.model.DoesNotExist
        # Old accounts such as O'Brien and O’Brien share a key, and only their spelling differs.
        return next((p for p in players if spelling(p.username) == spelling(typed)), players[0])

    def with_name_key(self, key: str) -> "models.QuerySet[Player]":
        """The accounts that log in with this key. There is hardly ever more than one."""
        return self.filter(models.Q(name_key=key) | models.Q(other_name_key=key))

    @classmethod
    def normalize_email(cls, email: str | None) -> str:
        """An address that can't exist is left as it is. The forms refuse a new one."""
        with suppress(idna.IDNAError):
            return normalize_address(email or "")
        return email or ""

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
    other_name_key = models.TextField(null=True, db_index=True, editable=False)  # noqa: DJ001
    """A second key to log in with, for a name that only an earlier release allowed.

    It is an email address that is no longer shown, or a key that an older account has too.
    """
    is_guest = models.BooleanField("guest", default=False, editable=False)
    last_seen = models.DateField(default=timezone.localdate, editable=False)
    session_epoch = models.PositiveIntegerField(default=0, editable=False)
    """Part of each session's hash. Suspending a player adds one, ending their sessions for good."""
    language = models.CharField(
        max_length=35, blank=True, db_default="", default="", editable=False
    )
    """As chosen in the menu. Empty for an account that follows its browser, and for a guest."""
    language_chosen_at = models.DateTimeField(null=True, editable=False)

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
        key = name_key(self.username)
        self.name_key = shared_key(key, self.pk) if key == self.other_name_key else key
        self.email = Player.objects.normalize_email(self.email)
        if not self.is_active:
            self.session_epoch += 1
        if update_fields:
            derived = {"username": "name_key", "is_active": "session_epoch"}
            update_fields = {*update_fields, *(derived[f] for f in update_fields if f in derived)}
        if self._state.adding or (update_fields and not update_fields & {"username", "is_active"}):
            super().save(update_fields=update_fields, **options)
            return
        # A new name or a suspension also changes the player's matches and rankings.
        with transaction.atomic():
            lock_with_games(self.pk)
            super().save(update_fields=update_fields, **options)

    @transaction.atomic
    def delete(self, *args: Any, **options: Any) -> tuple[int, dict[str, int]]:
        """The locks come first, so that nothing is added to the rows that Django collects."""
        lock_with_games(self.pk)
        return super().delete(*args, **options)

    @property
    def plain_name(self) -> str:
        """The name in exports and in the admin, which is the same in every language."""
        return f"Guest {self.pk}" if self.is_guest else self.username

    @property
    def readable_email(self) -> str:
        """The address as its owner would write it, such as jan@müller.example."""
        mailbox, _at, domain = self.email.rpartition("@")
        with suppress(idna.IDNAError):
            return f"{mailbox}@{idna.decode(domain)}"
        return self.email

    @property
    def former_address(self) -> str:
        """The email address that was once the account's name, and still logs in."""
        key = self.other_name_key or ""
        return key if is_address(key) else ""

    def clean(self) -> None:
        super().clean()
        holders = Player.objects.with_name_key(name_key(self.username))
        if holders and self not in holders:
            raise ValidationError({"username": NAME_TAKEN})

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        return tidy_name(username) if isinstance(username, str) else username

    def get_session_auth_hash(self) -> str:
        return f"{self.password_fingerprint()}{self.session_epoch or ''}"

    def password_fingerprint(self) -> str:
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
