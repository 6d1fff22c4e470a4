"""What the account pages share."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.views import RedirectURLMixin
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.decorators import method_decorator
from django.views.decorators.debug import sensitive_post_parameters
from django.views.generic import FormView

from accounts.guests import merge_guest
from accounts.languages import language_for
from accounts.models import Player
from accounts.security.limits import LimitReached
from accounts.sessions import start_session

_LONGEST_NEXT = 1000


def log_in_with_guest(request: HttpRequest, player: Player) -> None:
    """Log in, bringing along what this browser has played as a guest."""
    # The notices that follow are read on the next page, in the account's language.
    translation.activate(language_for(request, player))
    merged = merge_guest(request, player)
    start_session(request, player)
    if merged:
        messages.success(request, " ".join(merged))


@method_decorator(sensitive_post_parameters(), name="dispatch")
class FormPage(RedirectURLMixin, FormView):  # type: ignore[type-arg]
    """A form that shows a rate limit's refusal above its fields, and keeps what was typed."""

    http_method_names = ["get", "head", "post"]
    next_page = "/"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().dispatch(request, *args, **kwargs)
        except LimitReached as limit:
            return self._refuse(limit)

    def get_redirect_url(self) -> str:  # type: ignore[override]
        target = super().get_redirect_url().strip()
        return target if len(target) <= _LONGEST_NEXT else ""

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(return_to=self.get_redirect_url() or "/", **kwargs)

    def _refuse(self, limit: LimitReached) -> HttpResponse:
        # A bound form would check the password as it is drawn, and show whether it was right.
        unbound = {"data": None, "files": None, "initial": self.request.POST.dict()}
        form: BaseForm = self.get_form_class()(**self.get_form_kwargs() | unbound)
        context = self.get_context_data(form=form, refusal=str(limit))
        return self.render_to_response(
            context, status=429, headers={"Retry-After": limit.retry_after}
        )
