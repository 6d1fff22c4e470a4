from games.matches import registry
from tests.support.server_settings import *  # noqa: F403

registry.GAMES["toy"] = "tests.matches.toy.TOY"
