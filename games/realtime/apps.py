from django.apps import AppConfig


class RealtimeConfig(AppConfig):
    name = "games.realtime"

    def ready(self) -> None:
        from games.realtime.sockets import sessions  # noqa: F401
