"""The one cache for rendered text. The active language is part of every key."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache, partial, wraps
from html import escape
from typing import Any, ParamSpec, TypeVar

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

P = ParamSpec("P")
T = TypeVar("T")


def cached_text(maxsize: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Like `lru_cache`, for a function whose result holds words or HTML."""

    def decorate(render: Callable[P, T]) -> Callable[P, T]:
        # Typed, since a str equals the SafeString of the same text but must be escaped.
        @lru_cache(maxsize, typed=True)
        def in_language(language: str | None, /, *args: Any, **kwargs: Any) -> T:
            return render(*args, **kwargs)

        @wraps(render)
        def cached(*args: P.args, **kwargs: P.kwargs) -> T:
            return in_language(get_language(), *args, **kwargs)

        cached.in_language = in_language  # type: ignore[attr-defined]
        return cached

    return decorate


def render_each(render: Callable[[T], SafeString], items: Iterable[T]) -> SafeString:
    """A `cached_text` function's HTML for each item, in a row. It looks the language up once."""
    in_language = partial(render.in_language, get_language())  # type: ignore[attr-defined]
    return SafeString("".join(map(in_language, items)))


def render_compact(template: str, /, **context: object) -> SafeString:
    """A template without its indentation and line breaks, for a piece that is sent often."""
    return SafeString(" ".join(render_to_string(template, context).split()))


@cached_text(maxsize=8192)
def fragment(template: str, /, **context: Hashable) -> SafeString:
    """A small template, rendered once for each context."""
    return render_compact(template, **context)


def fill(template: str, /, **values: object) -> SafeString:
    """A template whose values change too often to cache, at a tenth of the cost of rendering it.

    It is rendered once with gaps, so it can print its values but not test or filter them.
    Values are escaped as usual, and a list stands for its items in a row.
    """
    pieces = list(_split_at_gaps(template, *values))
    for at in range(1, len(pieces), 2):
        pieces[at] = _as_html(values[pieces[at]])
    return SafeString("".join(pieces))


@cached_text(maxsize=256)
def _split_at_gaps(template: str, *names: str) -> tuple[str, ...]:
    """The template's text and the names of its gaps, by turns."""
    return tuple(render_compact(template, **{name: f"\0{name}\0" for name in names}).split("\0"))


def _as_html(value: object) -> str:
    if isinstance(value, SafeString):
        return value
    if isinstance(value, int):
        return str(value)
    return "".join(map(_as_html, value)) if isinstance(value, list) else escape(str(value))
