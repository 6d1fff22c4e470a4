"""What browsers and crawlers ask a site for: its manifest, its icon and robots.txt."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language, gettext, gettext_lazy
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

_for_a_day = cache_control(public=True, max_age=24 * 60 * 60)

# The files in static/icons are templates/html/icons/site/logo.svg as PNG.
_ICONS = (("icon-192", 192, "any"), ("icon-512", 512, "any"), ("maskable-512", 512, "maskable"))
_SHORTCUTS = {
    "solo:classic": gettext_lazy("Classic"),
    "solo:daily": gettext_lazy("Daily Board"),
    "versus:lobby": gettext_lazy("Versus"),
    "ex:lobby": "EX-2048",
}

# These pages are private, endless or costly.
# Shared replays stay open, so that chat apps can preview them.
_NOT_FOR_CRAWLERS = (
    "/accounts/",
    "/admin/",
    "/profile/",
    "/mistakes/",
    "/daily/2",
    "/daily/archive/?",
    "/analysis/?",
)


@require_safe
@_for_a_day
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"icons/{name}.png"),
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, side, purpose in _ICONS
    ]
    app = {
        "id": reverse("home"),
        "name": "Tiledeck",
        "short_name": "Tiledeck",
        "description": gettext("2048, solo and head to head"),
        "lang": get_language(),
        "start_url": reverse("home"),
        "scope": reverse("home"),
        "categories": ["games"],
        "display": "standalone",
        "background_color": "#f3f4fb",
        "theme_color": "#f3f4fb",
        "icons": icons,
        "shortcuts": [
            {"name": name, "url": reverse(page), "icons": icons[:1]}
            for page, name in _SHORTCUTS.items()
        ],
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@_for_a_day
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("icons/favicon.ico"))


@require_safe
@_for_a_day
def robots(request: HttpRequest) -> HttpResponse:
    rules = "".join(f"Disallow: {path}\n" for path in _NOT_FOR_CRAWLERS)
    return HttpResponse(f"User-agent: *\n{rules}", "text/plain")
