"""The settings of the servers that tests start.

They are the real ones, except that writes don't wait for the disk, passwords are hashed quickly,
the admin's static files aren't compressed, and searches don't give way to other processes.
"""

import os

os.environ.setdefault("TILEDECK_SYNC_WRITES", "false")

from config.settings import *  # noqa: F403
from config.settings import MIDDLEWARE, STORAGES, TEMPLATES
from games.realtime.work import workers

MIDDLEWARE = ["tests.support.in_server.activity.middleware", *MIDDLEWARE]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES["staticfiles"] = {"BACKEND": "tests.support.in_server.static_storage.QuickStorage"}
# No test may reach a real push service.
TILEDECK_PUSH_SERVICES = {"Stand-in": r"http://127\.0\.0\.1:\d+"}

# Beside tests that keep every core busy, a search of low priority would hardly advance.
workers.analysis._niceness = workers.bot_turns._niceness = workers.uploads._niceness = 0
workers.advice._niceness = 0

# Other templates make the server another release.
if other_templates := os.environ.get("OTHER_TEMPLATES"):
    TEMPLATES[0]["DIRS"].insert(0, other_templates)
