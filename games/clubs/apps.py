from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "games.clubs"

    def ready(self) -> None:
        from games.clubs import locks  # noqa: F401
        from games.clubs.seasons import dates, points  # noqa: F401
