from django.urls import URLResolver, include, path, re_path

from games.matches import registry
from games.matches.game import Game
from games.matches.page import views


def routes(game: Game) -> URLResolver:
    """A game's pages under /<key>/, with names such as `ex:lobby`."""
    patterns = [
        path("", include("games.matches.lobby.urls")),
        *game.urls,
        re_path(r"^(?P<match_id>[a-z2-9]{12})/$", views.match, name="match"),
        re_path(r"^(?P<match_id>[a-z2-9]{12})/log/$", views.log, name="log"),
    ]
    return path(f"{game.key}/", include((patterns, "matches"), namespace=game.key))


# `matches:lobby` means the game of the current page. Elsewhere Django takes the last in this list.
urlpatterns = [
    routes(game) for game in sorted(registry.games(), key=lambda game: game.key == registry.DEFAULT)
]
