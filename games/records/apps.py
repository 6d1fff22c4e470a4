from django.apps import AppConfig


class RecordsConfig(AppConfig):
    name = "games.records"

    def ready(self) -> None:
        from games.records import too_lucky  # noqa: F401
        from games.records.analysis import fairness  # noqa: F401
        from games.records.rankings import receivers  # noqa: F401
