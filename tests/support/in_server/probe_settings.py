from tests.support.in_server.settings import *  # noqa: F403

ROOT_URLCONF = "tests.support.in_server.probe_urls"
