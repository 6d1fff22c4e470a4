from django.apps import AppConfig

from config.overrides import active_language


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        active_language.install()
