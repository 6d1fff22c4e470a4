from django.apps import AppConfig
from django.db.models.signals import post_migrate


class SoloConfig(AppConfig):
    name = "games.solo"
    verbose_name = "Solo play"

    def ready(self) -> None:
        from games.solo import builtin_modes, merging  # noqa: F401
        from games.solo.rounds import stock
        from games.solo.rounds.by_players import modes, player_changes  # noqa: F401

        post_migrate.connect(stock.load, sender=self)
