"""WhiteNoise's storage, which also joins and minifies the site's own styles and scripts.

The sources run in a browser as they are. Joining them saves a first visit a request for each part.
"""

import posixpath
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import ManifestStaticFilesStorage
from rcssmin import cssmin
from rjsmin import jsmin
from whitenoise.storage import CompressedManifestStaticFilesStorage

_WHOLE_FILE = r"(?s)\A.+"
_PREPARE = "prepare"
_STYLE_IMPORT = re.compile(r'@import "([\w/-]+\.css)";')
_SCRIPT_IMPORT = re.compile(
    r'^(?P<verb>import|export) (?:(?:\*|\{(?P<names>[^}]*)\}) from )?"(?P<path>\.[\w./-]+\.js)";',
    re.MULTILINE,
)
_SHARED_PARTS = {"js/solo/solo": ["js/html/board", "js/rules/rules", "js/solo/outbox"]}
"""Scripts that are sent inside another as well as alone. They must hold no state of their own."""


def read_source(file: PurePosixPath) -> str:
    source = finders.find(str(file))
    if source is None:
        raise ValueError(f"{file} is imported, but there is no such file.")
    return Path(source).read_text(encoding="utf-8")


def with_imported_styles(stylesheet: PurePosixPath) -> str:
    return _STYLE_IMPORT.sub(
        lambda found: read_source(stylesheet.parent / found[1]), read_source(stylesheet)
    )


def with_parts(script: PurePosixPath) -> str:
    """`NAME.js`, with each part, such as those in `NAME/` beside it, where it is first imported."""
    stem = str(script.with_suffix(""))
    stems = {stem, *_SHARED_PARTS.get(stem, ())}
    included: set[PurePosixPath] = set()
    imported: set[tuple[str, str]] = set()

    def text_of(file: PurePosixPath) -> str:
        return _SCRIPT_IMPORT.sub(partial(in_place_of, file), read_source(file))

    def in_place_of(file: PurePosixPath, statement: re.Match[str]) -> str:
        other = PurePosixPath(posixpath.normpath(file.parent / statement["path"]))
        if other in included:
            return ""
        if stems & {str(other.with_suffix("")), str(other.parent)}:
            included.add(other)
            return text_of(other)
        if statement["verb"] == "import" and statement["names"]:
            return import_once(statement["path"], statement["names"])
        return statement[0]

    def import_once(path: str, listed: str) -> str:
        """Two parts may need the same name, but one script can't import it twice."""
        names = [name.strip() for name in listed.split(",") if name.strip()]
        new = [name for name in names if (path, name) not in imported]
        imported.update((path, name) for name in new)
        return f'import {{ {", ".join(new)} }} from "{path}";'

    return text_of(script)


def minified_styles(text: str) -> str:
    # rcssmin doesn't know that @container holds rules, so it is shown a @media in its place.
    text = cssmin(text.replace("@container", "@media container"))
    text = text.replace("@media container", "@container")
    # Older browsers take an empty custom property only if it holds a space.
    return text.replace(":;", ": ;")


def _prepared(file: PurePosixPath) -> str:
    if file.suffix == ".css":
        return minified_styles(with_imported_styles(file))
    return str(jsmin(with_parts(file)))


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Each pass follows one more step in a chain of imports.
    max_post_process_passes = 12
    patterns = (
        ("css/*.css", ((_WHOLE_FILE, _PREPARE),)),
        ("js/*.js", ((_WHOLE_FILE, _PREPARE),)),
        *ManifestStaticFilesStorage.patterns,
        # Django can follow the imports of every script, but trips over a comment in one of htmx's.
        (
            "js/*.js",
            ((r'(?P<matched>\b(?P<word>from|import\(?)"(?P<url>\.[^"]+)")', '%(word)s"%(url)s"'),),
        ),
    )

    def url_converter(self, name: str, hashed_files: Any, template: str) -> Callable[..., str]:
        if template == _PREPARE:
            return lambda whole_file: _prepared(PurePosixPath(name))
        converter: Callable[..., str] = super().url_converter(name, hashed_files, template)
        return converter
