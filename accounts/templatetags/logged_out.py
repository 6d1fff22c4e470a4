from typing import Any

from django import template

from accounts.security import logged_out

register = template.Library()


@register.inclusion_tag("accounts/logged_out_banner.html", takes_context=True)
def logged_out_banner(context: template.Context) -> dict[str, Any]:
    """Says why a player was logged out, on a page that visitors may open too."""
    request = context["request"]
    # On the first page after a session has ended, a notice says why already.
    why = "" if context.get("messages") else logged_out.why(request)
    return {"why": why, "return_to": request.get_full_path()}
