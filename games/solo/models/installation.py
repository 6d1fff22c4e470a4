from django.db import models

from games.solo.models.rounds import new_seed


class Installation(models.Model):
    """The one row of facts about this site's solo play."""

    daily_secret = models.CharField(max_length=64, default=new_seed)
    stocked_rounds = models.JSONField(default=list)
    """The stock rounds loaded so far, so that one that an admin deleted doesn't come back."""
    stock_edition = models.PositiveSmallIntegerField(default=1)
    """The edition of the stock rounds and weekdays that the site was last upgraded to."""
    last_dealt_day = models.DateField(null=True, blank=True)
    """Dailies up to this date keep the plain two-tile opening that release 1.0.0 gave them."""

    class Meta:
        db_table = "solo_almanac"

    def __str__(self) -> str:
        return "Installation"
