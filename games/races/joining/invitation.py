"""What a page shows so that others can join: a link, its QR code and where to type a code."""

from functools import lru_cache, partial
from ipaddress import ip_address
from typing import Any

import segno
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.safestring import SafeString


def context(request: HttpRequest, path: str, front: str) -> dict[str, Any]:
    """`path` is where the link leads, and `front` is the page on which the code is typed."""
    link = request.build_absolute_uri(path)
    name, port = split_domain_port(request.get_host())
    return {
        "link": link,
        "qr_code": partial(_qr_code, link),  # It is drawn only if the page shows it.
        "front_address": request.get_host() + front.rstrip("/"),
        "loopback": _ways_to_serve(port or "8000", front) if _is_loopback(name) else None,
    }


def _ways_to_serve(port: str, front: str) -> dict[str, str]:
    return {
        "serve": f"tiledeck serve --host 0.0.0.0 --port {port}",
        "make": f"make run HOST=0.0.0.0 PORT={port}",
        "example": f"http://192.168.1.20:{port}{front}",
    }


@lru_cache(maxsize=256)  # Drawing one takes longer than the rest of a page.
def _qr_code(link: str) -> SafeString:
    # Dark on white in either theme, since not every camera reads the reverse.
    code = segno.make(link, error="m", micro=False)
    return SafeString(code.svg_inline(omitsize=True, dark="#171a3d", light="#fff"))


def _is_loopback(name: str) -> bool:
    try:
        address = ip_address(name.strip("[]"))
    except ValueError:
        return name.split(".")[-1] == "localhost"
    return address.is_loopback or address.is_unspecified
