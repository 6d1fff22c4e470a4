from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "games.clubs"

    def ready(self) -> None:
        from games.clubs import export, locks  # noqa: F401
        from games.clubs.events import daily, member_changes, races, replays, rounds  # noqa: F401
        from games.clubs.members import invitation, player_changes  # noqa: F401
        from games.clubs.seasons import dates, points  # noqa: F401
