from games.matches import registry
from tests.support.in_server.settings import *  # noqa: F403

registry.GAMES["toy"] = "tests.matches.toy.TOY"
