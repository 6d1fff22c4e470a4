from django.apps import AppConfig


class MatchesConfig(AppConfig):
    name = "games.matches"
    verbose_name = "Matches"

    def ready(self) -> None:
        from games.matches import departures, presence  # noqa: F401
