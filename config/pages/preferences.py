"""The forms in the header's menus: theme, speed of animations and language.

Error pages have these menus too, but no CSRF token to put in them. So the views take no token.
"""

from datetime import timedelta
from urllib.parse import urlsplit

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from accounts import languages
from accounts.guests import known_account
from config.pages import errors

_CHOICES = {"theme": ("auto", "light", "dark"), "speed": ("normal", "fast", "off")}


@csrf_exempt  # It only sets how pages look in this browser.
@require_POST
def choose_theme_or_speed(request: HttpRequest) -> HttpResponse:
    name = "speed" if "speed" in request.POST else "theme"
    value = request.POST.get(name, "")
    if value not in _CHOICES[name]:
        raise BadRequest(_("The site has no such theme or speed."))
    response = HttpResponseRedirect(errors.page_to_return_to(request))
    response.set_cookie(f"tiledeck_{name}", value, max_age=timedelta(days=365), samesite="Lax")
    return response


@csrf_exempt  # It can change an account, so it checks the post's origin instead.
@require_POST
def choose_language(request: HttpRequest) -> HttpResponse:
    """Remember a language, or with "auto" go back to the browser's."""
    if not _is_from_this_site(request):
        return errors.csrf_failure(request, "Origin checking failed.")
    language = request.POST.get("language", "")
    if language == "auto":
        language = ""
    elif not languages.is_offered(language):
        raise BadRequest(_("The site doesn’t have that language."))
    response = HttpResponseRedirect(errors.page_to_return_to(request))
    if account := known_account(request):
        languages.choose_for_account(account, language, timezone.now())
    else:
        languages.choose_for_browser(response, language)
    # This request may have queued a notice, such as why a session ended. It is translated later.
    header = request.headers.get("Accept-Language", "")
    translation.activate(language or languages.browser_language(header))
    return response


def _is_from_this_site(request: HttpRequest) -> bool:
    """Every browser sends Origin with a post, so a post without one is from a program."""
    origin = request.headers.get("Origin")
    try:
        return origin is None or urlsplit(origin).netloc == request.get_host()
    except ValueError:
        return False
