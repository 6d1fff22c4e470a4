from django.apps import AppConfig


class RacesConfig(AppConfig):
    name = "games.races"

    def ready(self) -> None:
        from games.races import boards, departures  # noqa: F401
        from games.solo import openings
        from games.solo.modes import Source

        openings.DEALERS[Source.RACE] = boards.fresh_run
