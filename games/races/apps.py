from django.apps import AppConfig


class RacesConfig(AppConfig):
    name = "games.races"

    def ready(self) -> None:
        from games.races import (
            boards,
            player_changes,  # noqa: F401
        )
        from games.solo.modes import Source
        from games.solo.play import openings

        openings.DEALERS[Source.RACE] = boards.fresh_run
