from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "games.matches.lobby"

    def ready(self) -> None:
        from games.matches.lobby import offers  # noqa: F401
        from games.matches.lobby.by_days import challenges  # noqa: F401
