from django.apps import AppConfig


class RecordsConfig(AppConfig):
    name = "games.records"

    def ready(self) -> None:
        from accounts.admin import log as admin_log
        from games.records.rankings import receivers  # noqa: F401
