"""Stronger compression for the page of a first visit, whose size has a budget."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

import brotli
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

_ACCEPTS_BROTLI = re.compile(r"\bbr\s*(,|$)")
_QUALITY = 10
"""The highest, 11, takes twice as long and saves only 2% more."""

_View = Callable[..., HttpResponse]


def brotli_on_first_visit(view: _View) -> _View:
    """Compress a view's page with Brotli if the request has no cookies.

    Other pages are left to Django's gzip, which is quicker, and pads its output so that the size
    doesn't give away a secret. Without cookies, a page holds no secret that a later one repeats.
    """

    @wraps(view)
    def compressing(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        response = view(request, *args, **kwargs)
        accepted = request.headers.get("Accept-Encoding", "")
        if not request.COOKIES and _ACCEPTS_BROTLI.search(accepted):
            response.content = brotli.compress(response.content, quality=_QUALITY)
            response["Content-Encoding"] = "br"
            patch_vary_headers(response, ["Accept-Encoding"])
        return response

    return compressing
