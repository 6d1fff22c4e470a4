"""The settings of the servers that tests start.

They are the real ones, except that writes don't wait for the disk, passwords are hashed quickly,
and the admin's static files aren't compressed.
"""

import os

os.environ.setdefault("TILEDECK_SYNC_WRITES", "false")

from config.settings import *  # noqa: F403
from config.settings import STORAGES

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES["staticfiles"] = {"BACKEND": "tests.support.in_server.static_storage.QuickStorage"}
# No test may reach a real push service.
TILEDECK_PUSH_SERVICES = {"Stand-in": r"http://127\.0\.0\.1:\d+"}
