"""What a race's page shows so that others can join."""

from functools import partial
from ipaddress import ip_address
from typing import Any

import segno
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse
from django.utils.safestring import SafeString

from games.races.models import Race


def context(request: HttpRequest, race: Race) -> dict[str, Any]:
    link = request.build_absolute_uri(race.get_absolute_url())
    name, port = split_domain_port(request.get_host())
    return {
        "link": link,
        "qr_code": partial(_qr_code, link),  # It is drawn only if the page shows it.
        "front_address": request.get_host() + reverse("races:front").rstrip("/"),
        "loopback": _ways_to_serve(port or "8000") if _is_loopback(name) else None,
    }


def _ways_to_serve(port: str) -> dict[str, str]:
    return {
        "serve": f"tiledeck serve --host 0.0.0.0 --port {port}",
        "make": f"make run HOST=0.0.0.0 PORT={port}",
        "example": f"http://192.168.1.20:{port}{reverse('races:front')}",
    }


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
