"""The service worker, the pages that it caches, and the player's progress that goes with them."""

import json
import threading
from collections.abc import Callable
from datetime import datetime
from hashlib import sha256
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.guests import known_account, known_player
from accounts.models import Player
from config.pages import home
from config.pages.headers import ONLY_OWN_FILES
from games.realtime.release import current_release
from games.rules import daily
from games.solo.models import Installation, Round
from games.solo.offline import pages, progress
from games.solo.offline.pages import CachedPageRequest

CACHED_FILES = (
    *("css/main.css", "css/later.css", "css/config/content.css", "css/config/home.css"),
    *("css/solo/map.css", "css/solo/help.css", "css/solo/offline.css"),
    *("django_htmx/htmx-2.min.js", "vendor/js-sha3-0.13.0/sha3.min.js"),
    *("js/config/site.js", "js/html/board.js", "js/rules/rules.js", "js/rules/chance.js"),
    *("js/solo/solo.js", "js/solo/outbox.js", "js/solo/outbox-sender.js"),
    *("js/offline/page.js", "js/offline/board.js", "js/offline/games.js"),
    *("js/offline/preferences.js", "js/solo/progress-parts.js"),
)
"""All that the cached pages load. A test checks that none is missing."""

_WORKBOX = ("core", "routing", "strategies", "precaching", "navigation-preload")
_WORKER_SCRIPTS = (
    *(f"vendor/workbox-7.4.1/workbox-{name}.prod.js" for name in _WORKBOX),
    "js/worker/pages.js",
    "js/worker/push.js",
)
_EDITION_HEADER = "Tiledeck-Edition"


class _Pack(NamedTuple):
    """Pages that are sent together, and that a browser replaces all at once."""

    edition: str
    """It changes whenever the pages would."""
    content: bytes


_packs: dict[tuple[str, str | None, bool], _Pack] = {}
_rendering = threading.Lock()


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """A browser compares this at each visit, and installs the whole release if it has changed."""
    site = {
        "release": current_release(),
        "files": [static(name) for name in CACHED_FILES],
        "headers": {
            "Content-Type": "text/html; charset=utf-8",
            "Content-Security-Policy": ONLY_OWN_FILES,
        },
    }
    scripts = [static(name) for name in _WORKER_SCRIPTS]
    script = f"self.site = {json.dumps(site)};\nimportScripts(...{json.dumps(scripts)});\n"
    return HttpResponse(script, "text/javascript")


@require_safe
def pack(request: HttpRequest, name: str) -> HttpResponse:
    now, may_play = timezone.now(), _may_play(request)
    key, edition = (name, get_language(), may_play), _editions(may_play, now)[name]
    # Rendering takes a second or so, so it is done once however many browsers are asking.
    with _rendering:
        if key not in _packs or _packs[key].edition != edition:
            html = _RENDERERS[name](CachedPageRequest(request.get_host()), may_play, now)
            _packs[key] = _Pack(edition, _as_json(html))
        content = _packs[key].content
    return HttpResponse(content, "application/json", headers={_EDITION_HEADER: edition})


def _as_json(html: dict[str, str]) -> bytes:
    """Each address with the numbers of its page's lines. Most lines are the same on many pages."""
    lines: dict[str, int] = {}
    numbers = {
        path: [lines.setdefault(line, len(lines)) for line in page.split("\n")]
        for path, page in html.items()
    }
    return json.dumps({"lines": list(lines), "pages": numbers}, ensure_ascii=False).encode()


@require_safe
@ensure_csrf_cookie
def player_progress(request: HttpRequest) -> JsonResponse:
    """`?former=` names the player that the browser had before, to learn whether they have gone."""
    now, may_play = timezone.now(), _may_play(request)
    player, former = known_player(request), request.GET.get("former", "")
    is_id = former.isdecimal() and len(former) <= 18
    about_player = {
        "player": str(player.pk) if player else "",
        "isAccount": bool(known_account(request)),
        "isFormerGone": is_id and not Player.objects.filter(pk=int(former)).exists(),
        "editions": _editions(may_play, now),
        "words": render_to_string("solo/offline/words.html"),
    }
    return JsonResponse(about_player | progress.of(player if may_play else None, now))


def _may_play(request: HttpRequest) -> bool:
    return bool(settings.TILEDECK_GUESTS or known_account(request))


def _editions(may_play: bool, now: datetime) -> dict[str, str]:
    rounds = list(Round.objects.values_list())
    # Deals are signed with the installation's secret, which a restore can change.
    secret = Installation.objects.get().daily_secret
    lasting = (current_release(), get_language(), may_play, secret, rounds)
    of_today = (lasting, daily.day_of(now), settings.TILEDECK_LOOKAHEAD)
    return {
        name: sha256(repr(parts).encode()).hexdigest()[:16]
        for name, parts in (("lasting", lasting), ("today", of_today))
    }


def _lasting_pages(request: CachedPageRequest, may_play: bool, now: datetime) -> dict[str, str]:
    return (pages.lasting_pages(request, now) if may_play else {}) | {
        reverse("solo:how_to_play"): render_to_string("solo/help.html", request=request),
        # The service worker shows this for any address that has no page of its own.
        "": render_to_string("config/needs_connection.html", request=request),
    }


def _todays_pages(request: CachedPageRequest, may_play: bool, now: datetime) -> dict[str, str]:
    if not may_play:
        return {}
    today = daily.day_of(now)
    context = home.context(request) | pages.home_context(today, now)
    html = render_to_string("config/home.html", context, request)
    homes = dict.fromkeys([reverse("home"), reverse("solo:skip_tutorial")], html)
    return homes | pages.daily_pages(request, today, now)


_RENDERERS: dict[str, Callable[[CachedPageRequest, bool, datetime], dict[str, str]]] = {
    "lasting": _lasting_pages,
    "today": _todays_pages,
}
