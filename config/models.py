from django.db import models


class UsedKey(models.Model):
    """A secret key that the site has run with. The latest one signs its sessions."""

    fingerprint = models.IntegerField(unique=True)

    def __str__(self) -> str:
        return f"Key {self.fingerprint:x}"
