from django.apps import AppConfig


class RealtimeConfig(AppConfig):
    name = "games.realtime"

    def ready(self) -> None:
        from games.realtime import receivers  # noqa: F401
