"""WhiteNoise's storage, which also joins and minifies the site's own styles and scripts.

The sources run in a browser as they are. Joining them saves a first visit a request for each part.
"""

import posixpath
import re
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import ManifestStaticFilesStorage
from django.core.files.base import ContentFile
from django.core.files.storage import InMemoryStorage
from rcssmin import cssmin
from rjsmin import jsmin
from whitenoise.storage import CompressedManifestStaticFilesStorage

_STYLE_IMPORT = re.compile(r'@import "([\w./-]+)";')
_SCRIPT_IMPORT = re.compile(
    r'^(?P<verb>import|export) (?:(?:\*|\{(?P<names>[^}]*)\}) from )?"(?P<url>\.[^"]+)";',
    re.MULTILINE,
)
_IMPORTED_URL = r'(?P<matched>\b(?P<word>from ?|import[ (]?)"(?P<url>\.[^"]+)")'

# A script's parts are the files in the folder of the same name, and those listed here. A listed
# file is also served alone, so a page may run two copies of it, and it must hold no state.
_SHARED_PARTS = {"js/solo/solo.js": ("js/html/board.js", "js/rules/rules.js", "js/solo/outbox.js")}


def _read(name: str) -> str:
    source = finders.find(name)
    if source is None:
        raise ValueError(f"{name} is imported, but there is no such file.")
    return Path(source).read_text(encoding="utf-8")


def _resolve(importer: str, url: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), url))


def join_styles(stylesheet: str) -> str:
    """The stylesheet, with the text of each file that it imports in place of the import."""
    source = _read(stylesheet)
    return _STYLE_IMPORT.sub(lambda found: join_styles(_resolve(stylesheet, found[1])), source)


def join_script(script: str) -> str:
    """The script, with the text of each of its parts in place of the part's first import."""
    shared = _SHARED_PARTS.get(script, ())
    parts = (*shared, *(name.removesuffix(".js") + "/" for name in (script, *shared)))
    included: set[str] = set()
    imported: set[tuple[str, str]] = set()

    def text_of(file: str) -> str:
        def relative_to_script(found: re.Match[str]) -> str:
            url = posixpath.relpath(_resolve(file, found["url"]), posixpath.dirname(script))
            prefix = "" if url.startswith("../") else "./"
            return f'{found["word"]}"{prefix}{url}"'

        source = re.sub(_IMPORTED_URL, relative_to_script, _read(file))
        return _SCRIPT_IMPORT.sub(replace_import, source)

    def replace_import(statement: re.Match[str]) -> str:
        url = statement["url"]
        file = _resolve(script, url)
        if file in included:
            return ""
        if file.startswith(parts):
            included.add(file)
            return text_of(file)
        if statement["verb"] == "export" or not statement["names"]:
            return statement[0]
        # Two parts may need the same name, but one script can't import it twice.
        names = [name.strip() for name in statement["names"].split(",") if name.strip()]
        new = [name for name in names if (file, name) not in imported]
        imported.update((file, name) for name in new)
        return f'import {{ {", ".join(new)} }} from "{url}";'

    return text_of(script)


def minify_styles(text: str) -> str:
    # rcssmin doesn't know that @container holds rules, so it is shown a @media in its place.
    text = cssmin(text.replace("@container", "@media container"))
    text = text.replace("@media container", "@container")
    # Older browsers take an empty custom property only if it holds a space.
    return text.replace(":;", ": ;")


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Each pass follows one more step in a chain of imports.
    max_post_process_passes = 12
    patterns = (
        *ManifestStaticFilesStorage.patterns,
        # Django can follow the imports of every script, but misreads a comment in one of htmx's.
        ("js/*.js", ((_IMPORTED_URL, '%(word)s"%(url)s"'),)),
    )

    def post_process(self, paths: dict[str, Any], **options: Any) -> Any:
        """Has Django hash and compress the joined, minified text in place of each source."""
        prepared = InMemoryStorage()
        for name in paths:
            if name.startswith("css/"):
                text = minify_styles(join_styles(name))
            elif name.startswith("js/"):
                text = jsmin(join_script(name))
            else:
                continue
            paths[name] = prepared, prepared.save(name, ContentFile(text.encode()))
        return super().post_process(paths, **options)
