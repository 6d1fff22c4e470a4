"""WhiteNoise's storage, which also gives hashed names to the imports in the site's scripts."""

from django.contrib.staticfiles.storage import ManifestStaticFilesStorage
from whitenoise.storage import CompressedManifestStaticFilesStorage


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Django can follow the imports of every script, but trips over a comment in one of htmx's.
    patterns = (
        *ManifestStaticFilesStorage.patterns,
        ("js/*.js", ((r"""(?P<matched> from "(?P<url>\.[^"]+)";)""", ' from "%(url)s";'),)),
    )
