from typing import Any

from django import template

from accounts.security import logged_out

register = template.Library()


@register.inclusion_tag("accounts/logged_out_banner.html", takes_context=True)
def logged_out_banner(context: template.Context) -> dict[str, Any]:
    """For a page that takes a visitor for a stranger, though they may be one of its players."""
    request = context["request"]
    cause = logged_out.cause_of(request)
    # The first page after a session has ended says why already.
    why = logged_out.sentence_for(cause) if cause and not context.get("messages") else ""
    return {"why": why, "return_to": request.get_full_path()}
