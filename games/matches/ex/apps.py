from django.apps import AppConfig


class ExConfig(AppConfig):
    """An app only so that Django finds its commands."""

    name = "games.matches.ex"
    verbose_name = "EX-2048"
