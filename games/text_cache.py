"""The one cache for rendered text. The active language is part of every key."""

from collections.abc import Callable
from functools import lru_cache, wraps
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

        return cached

    return decorate


def render_compact(template: str, /, **context: object) -> SafeString:
    """A template without its indentation and line breaks, for a piece that is sent often."""
    return SafeString(" ".join(render_to_string(template, context).split()))
