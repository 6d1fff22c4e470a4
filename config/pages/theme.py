from datetime import timedelta

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST


@csrf_exempt  # It only sets a colour scheme, and error pages have no token to give.
@require_POST
def choose_theme(request: HttpRequest) -> HttpResponse:
    theme = request.POST.get("theme")
    if theme not in ("auto", "light", "dark"):
        raise BadRequest("The theme is auto, light or dark.")
    back = request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(back, request.get_host())
    response = HttpResponseRedirect(back if is_ours else "/")
    response.set_cookie("theme", theme, max_age=timedelta(days=365), samesite="Lax")
    return response
