"""The settings of the servers that tests start: the real ones, with the tests' quick hasher."""

from config.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
