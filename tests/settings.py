"""The site's own settings, on a throw-away data folder."""

import atexit
import os
import shutil
import sys
import tempfile

from tests.support.in_server.startup import fixed_chance

os.environ["TILEDECK_DATA_DIR"] = tempfile.mkdtemp(prefix="tiledeck-tests-")
atexit.register(shutil.rmtree, os.environ["TILEDECK_DATA_DIR"], ignore_errors=True)
# The tests empty the cache, so they must never get a real site's.
os.environ.pop("REDIS_URL", None)
os.environ["TILEDECK_SYNC_WRITES"] = "false"  # No test's database has to outlast a power cut.
# Playwright's synchronous API keeps an event loop running in the tests' thread.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
# Without cached bytecode, every worker and every server would compile the project again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
os.environ["TESTS_DRAWS_FOLDER"] = tempfile.mkdtemp(prefix="tiledeck-draws-")
atexit.register(shutil.rmtree, os.environ["TESTS_DRAWS_FOLDER"], ignore_errors=True)
fixed_chance.install()

from config.settings import *  # noqa: F403
from config.settings import DATA_DIR, DATABASES, STORAGES

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, so that the servers which tests start can share it.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}

STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# No test may reach a real push service.
TILEDECK_PUSH_SERVICES = {"Stand-in": r"http://127\.0\.0\.1:\d+"}
