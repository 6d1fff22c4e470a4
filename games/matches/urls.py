from django.urls import URLResolver, include, path, re_path

from games.matches import registry
from games.matches.game import Game
from games.matches.page import views


def routes(game: Game) -> URLResolver:
    """A game's pages under /<key>/, with names such as `ex:lobby`."""
    given = {"game": game}
    patterns = [
        path("", include("games.matches.lobby.urls"), given),
        *game.urls,
        re_path(r"^(?P<match_id>[a-z2-9]{12})/$", views.match, given, name="match"),
        re_path(r"^(?P<match_id>[a-z2-9]{12})/log/$", views.log, given, name="log"),
    ]
    return path(f"{game.key}/", include((patterns, "matches"), namespace=game.key))


# On a game's pages, `matches:lobby` is that game's lobby. On other pages Django resolves it to
# the last game in this list, so the default game goes last.
urlpatterns = [
    routes(game) for game in sorted(registry.games(), key=lambda game: game.key == registry.DEFAULT)
]
