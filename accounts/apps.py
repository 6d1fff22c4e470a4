from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts import languages, sessions  # noqa: F401 (they connect their receivers)
