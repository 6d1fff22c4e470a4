"""Caches for rendered text, with the active language as part of every key.

Use these in place of `lru_cache`, which would show one reader's language to another.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from html import escape
from typing import Any, ParamSpec, TypeVar

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

P = ParamSpec("P")
T = TypeVar("T")
Variant = tuple[tuple[str, Hashable], ...]
"""Names and their values, of which there are only a few combinations."""

_fixed_language: ContextVar[str] = ContextVar("fixed_language", default="")


@contextmanager
def fixed_language() -> Iterator[None]:
    """For a block that activates no other language.

    The caches then needn't ask Django for the language, which costs more than a look-up in them.
    """
    token = _fixed_language.set(get_language() or "")
    try:
        yield
    finally:
        _fixed_language.reset(token)


def cached_text(maxsize: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Like `lru_cache`, for a function whose result holds words or HTML."""

    def decorate(render: Callable[P, T]) -> Callable[P, T]:
        # Keyed by type too, since a str equals the SafeString of the same text but needs escaping.
        @lru_cache(maxsize, typed=True)
        def in_language(language: str | None, /, *args: Any, **kwargs: Any) -> T:
            return render(*args, **kwargs)

        @wraps(render)
        def cached(*args: P.args, **kwargs: P.kwargs) -> T:
            language = _fixed_language.get() or get_language()
            return in_language(language, *args, **kwargs)  # type: ignore[arg-type]

        return cached

    return decorate


def render_compact(template: str, /, **context: object) -> SafeString:
    """A template without its indentation and line breaks, for a piece that is sent often."""
    # Split as bytes, since `str.split` would also split at the no-break space in a Spanish number.
    return SafeString(b" ".join(render_to_string(template, context).encode().split()).decode())


@cached_text(maxsize=8192)
def fragment(template: str, /, **context: Hashable) -> SafeString:
    """A small template, rendered once for each context."""
    return render_compact(template, **context)


def fill(template: str, variant: Variant = (), /, **values: object) -> SafeString:
    """Renders a template whose values change too often to cache the result.

    The template is rendered once, with a gap for each value, and later calls only fill the gaps.
    So it can print its values, but can't test or filter them. Values are escaped as usual, and a
    list's items are joined. A match's snapshot takes three times as long to draw without this.

    What the template does test or filter goes in `variant`. It is rendered once for each variant.
    """
    for name, value in values.items():
        if type(value) not in (SafeString, int):
            values[name] = _as_html(value)
    language = _fixed_language.get() or get_language()
    return SafeString(_with_gaps(language, template, variant, *values) % values)


@lru_cache(maxsize=1024)
def _with_gaps(language: str | None, template: str, variant: Variant, *names: str) -> str:
    """The rendered template, with `%(name)s` wherever it prints a value."""
    html = render_compact(template, **dict(variant), **{name: f"\0({name})s" for name in names})
    return html.replace("%", "%%").replace("\0", "%")


def _as_html(value: object) -> str:
    if isinstance(value, list):
        return "".join(map(_as_html, value))
    return value if isinstance(value, SafeString) else escape(str(value))
