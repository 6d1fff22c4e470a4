from importlib import import_module

from django.apps import AppConfig

# The order matters. Matches are locked before seasons, a recount comes after every other change,
# and kinds of event are offered in the order in which they register.
_MODULES_THAT_REGISTER = (
    "export",
    "locks",
    "leagues.member_changes",
    "events.daily",
    "events.member_changes",
    "events.races",
    "events.replays",
    "events.rounds",
    "leagues.kind",
    "leagues.news",
    "members.invitation",
    "members.player_changes",
    "seasons.receivers",
)


class ClubsConfig(AppConfig):
    name = "games.clubs"

    def ready(self) -> None:
        for module in _MODULES_THAT_REGISTER:
            import_module(f"{self.name}.{module}")
