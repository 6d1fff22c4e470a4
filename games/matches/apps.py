from django.apps import AppConfig


class MatchesConfig(AppConfig):
    name = "games.matches"
    verbose_name = "EX-2048"

    def ready(self) -> None:
        from games.matches import departures  # noqa: F401
