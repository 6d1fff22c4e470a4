from django.apps import AppConfig


class RatingsConfig(AppConfig):
    name = "games.matches.ratings"

    def ready(self) -> None:
        from games.matches.ratings import results  # noqa: F401
