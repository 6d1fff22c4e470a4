"""A part of a page that keeps itself up to date, by asking for itself every few seconds."""

import zlib
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string


def part(template: str, context: dict[str, Any], url: str) -> dict[str, Any]:
    """The context for `clubs/refreshing.html`. The view at `url` must answer with `reply`.

    The part is drawn without the request, as a CSRF token would differ each time.
    """
    html = render_to_string(template, context)
    return {"part": html, "part_digest": f"{zlib.crc32(html.encode()):x}", "part_url": url}


def reply(request: HttpRequest, drawn: dict[str, Any]) -> HttpResponse:
    """A part that hasn't changed isn't sent again, so it keeps its focus and its scrolling."""
    if request.GET.get("shown") == drawn["part_digest"]:
        return HttpResponse(status=204)
    return render(request, "clubs/refreshing.html", drawn)
