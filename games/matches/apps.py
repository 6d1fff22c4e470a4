from django.apps import AppConfig


class MatchesConfig(AppConfig):
    name = "games.matches"

    def ready(self) -> None:
        from games.matches.live import presence  # noqa: F401
        from games.matches.play import waiting  # noqa: F401
