from datetime import timedelta

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

_CHOICES = {"theme": ("auto", "light", "dark"), "speed": ("normal", "fast", "off")}


@csrf_exempt  # It only sets how pages look, and error pages have no token to give.
@require_POST
def choose_theme(request: HttpRequest) -> HttpResponse:
    """Remember the colour scheme or the speed of animations."""
    name = "speed" if "speed" in request.POST else "theme"
    value = request.POST.get(name, "")
    if value not in _CHOICES[name]:
        raise BadRequest(_("The site has no such theme or speed."))
    response = back_to_page(request)
    response.set_cookie(f"tiledeck_{name}", value, max_age=timedelta(days=365), samesite="Lax")
    return response


def back_to_page(request: HttpRequest) -> HttpResponse:
    """Lead to the page whose menu sent the post."""
    back = request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(back, request.get_host())
    return HttpResponseRedirect(back if is_ours else "/")
