"""What the account pages share."""

from collections.abc import Callable
from typing import Any

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme

from accounts.limits import LimitReached

_LONGEST_NEXT = 1000


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def return_to(request: HttpRequest) -> str:
    """Where `next` leads, if that is on this site."""
    target = request.POST.get("next", request.GET.get("next", "")).strip()
    is_ours = url_has_allowed_host_and_scheme(target, request.get_host(), request.is_secure())
    return target if is_ours and len(target) <= _LONGEST_NEXT else "/"


def form_page(
    request: HttpRequest,
    template: str,
    form: BaseForm,
    accept: Callable[[], HttpResponse | None],
    **context: Any,
) -> HttpResponse:
    """The reply of `accept` to a valid form; failing that, the form with what is wrong."""
    context |= {"form": form, "return_to": return_to(request)}
    try:
        if form.is_valid() and (response := accept()):
            return response
    except LimitReached as limit:
        form.add_error(None, str(limit))
        response = render(request, template, context, status=429)
        response["Retry-After"] = limit.retry_after
        return response
    return render(request, template, context)
