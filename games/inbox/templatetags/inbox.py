from django import template
from django.conf import settings
from django.middleware.csrf import get_token

from accounts.models import Player
from games.inbox import blocks, waiting, words
from games.inbox.models import Subscription
from games.inbox.push import subscriptions
from games.inbox.waiting import Item

register = template.Library()
register.filter(words.details_of)
register.simple_tag(blocks.page_for, name="block_page")


@register.simple_tag(takes_context=True)
def waiting_items(context: template.Context) -> list[Item]:
    """The viewer's items. The badge and the list of one page share the queries."""
    request, user = context["request"], context.get("user")
    if not isinstance(user, Player):
        return []
    if not hasattr(request, "waiting_items"):
        request.waiting_items = waiting.items_of(user.pk)
    return list(request.waiting_items)


@register.simple_tag(takes_context=True)
def count_waiting_elsewhere(context: template.Context) -> int:
    return sum(item.url != context["request"].path for item in waiting_items(context))


@register.inclusion_tag("inbox/head.html", takes_context=True)
def inbox_head(context: template.Context) -> dict[str, bool | Subscription | None]:
    request = context["request"]
    if settings.CSRF_COOKIE_NAME not in request.COOKIES:
        get_token(request)  # This sets the cookie, which the script's posts need.
    return {
        "wants_push": subscriptions.is_wanted(request.session),
        "subscription": subscriptions.of_session(request.session),
    }
