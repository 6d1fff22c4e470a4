"""WhiteNoise's storage, with three additions for the site's own files.

The imports in its scripts get hashed names, and the `@import`s in its stylesheets are replaced by
what they import, which saves a first visit a request for each. Lines that hold only a comment are
left out of both, so that an explanation costs players nothing.
"""

import re
from collections.abc import Callable
from typing import Any

from django.contrib.staticfiles.storage import ManifestStaticFilesStorage
from whitenoise.storage import CompressedManifestStaticFilesStorage

_INLINE = "inline"
_DROP = "drop"
_COMMENT_LINES = r"(?m)^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)\n"


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    patterns = (
        ("css/*.css", ((r'@import "(?P<name>[\w-]+\.css)";', _INLINE),)),
        ("css/*.css", ((_COMMENT_LINES, _DROP),)),
        ("js/*.js", ((_COMMENT_LINES, _DROP),)),
        *ManifestStaticFilesStorage.patterns,
        # Django can follow the imports of every script, but trips over a comment in one of htmx's.
        ("js/*.js", ((r"""(?P<matched> from "(?P<url>\.[^"]+)";)""", ' from "%(url)s";'),)),
    )

    def url_converter(self, name: str, hashed_files: Any, template: str) -> Callable[..., str]:
        def inline(match: re.Match[str]) -> str:
            with self.open(f"css/{match['name']}") as imported:
                return str(imported.read(), "utf-8")

        if template == _DROP:
            return lambda match: ""
        return (
            inline if template == _INLINE else super().url_converter(name, hashed_files, template)
        )
