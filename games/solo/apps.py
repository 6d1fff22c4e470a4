from django.apps import AppConfig
from django.db.models.signals import post_migrate


class SoloConfig(AppConfig):
    name = "games.solo"
    verbose_name = "Solo play"

    def ready(self) -> None:
        from accounts.signals import guest_merging
        from games.solo import merging
        from games.solo.daily import modes as daily_modes  # noqa: F401
        from games.solo.play import modes as play_modes  # noqa: F401
        from games.solo.rounds import modes as round_modes  # noqa: F401
        from games.solo.rounds import stock

        guest_merging.connect(merging.merge_runs)
        post_migrate.connect(stock.load, sender=self)
