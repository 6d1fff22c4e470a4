from django.apps import AppConfig


class RacesConfig(AppConfig):
    name = "games.races"

    def ready(self) -> None:
        from games.races import modes, player_changes  # noqa: F401
        from games.races.open_races import news  # noqa: F401
