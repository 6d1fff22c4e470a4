from django.apps import AppConfig


class InboxConfig(AppConfig):
    name = "games.inbox"

    def ready(self) -> None:
        from games.inbox import player_changes  # noqa: F401 (it connects its receivers)
