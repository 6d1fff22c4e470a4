import secrets

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone


def new_token() -> str:
    # Letters and digits only: chat apps cut a link short at a closing dash or underscore.
    return secrets.token_hex(16)


class ReplayLink(models.Model):
    """Opens one run or one private match to whoever has its address.

    The token is stored and not signed, so a link outlives a change of the secret key.
    """

    token = models.CharField(primary_key=True, max_length=32, default=new_token, editable=False)
    run = models.OneToOneField("solo.Run", models.CASCADE, null=True, related_name="link")
    match = models.OneToOneField("matches.Match", models.CASCADE, null=True, related_name="link")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(run=None) ^ Q(match=None), name="a_link_opens_one_game"
            )
        ]

    def __str__(self) -> str:
        return f"Link to run {self.run_id}" if self.run_id else f"Link to match {self.match_id}"

    def get_absolute_url(self) -> str:
        return reverse("records:shared_replay", args=[self.token])
