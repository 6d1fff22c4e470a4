from django.apps import AppConfig


class MatchesConfig(AppConfig):
    name = "games.matches"
    verbose_name = "Matches"

    def ready(self) -> None:
        from games.matches import player_changes  # noqa: F401
        from games.matches.live import presence  # noqa: F401
