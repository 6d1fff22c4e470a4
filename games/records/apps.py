from django.apps import AppConfig


class RecordsConfig(AppConfig):
    name = "games.records"

    def ready(self) -> None:
        from accounts import admin_log  # noqa: F401
        from games.records.rankings import receivers  # noqa: F401
