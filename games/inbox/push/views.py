"""The requests with which a page switches push on and off, and the service worker's check."""

from django.conf import settings
from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.utils.translation import get_language, gettext, gettext_lazy
from django.views.decorators.http import require_POST, require_safe

from accounts.security.limits import Limit
from accounts.sessions import require_player
from games.inbox.models import Subscription
from games.inbox.push import signing, subscriptions
from games.inbox.push.forms import BAD_KEYS, UNKNOWN_SERVICE, SubscriptionForm
from games.inbox.push.services import service_of

_SUBSCRIPTIONS = Limit(
    "push subscriptions",
    count=30,
    seconds=3600,
    message=gettext_lazy("Notifications were switched on too often."),
)
_TEXT = "text/plain; charset=utf-8"


@require_POST
def public_key(request: HttpRequest) -> HttpResponse:
    """It takes a post, because the first request makes the key."""
    require_player(request)
    return HttpResponse(signing.public_key(), _TEXT)


@require_POST
def switch_on(request: HttpRequest) -> HttpResponse:
    player = require_player(request)
    _SUBSCRIPTIONS.spend(player.pk)
    form = SubscriptionForm(request.POST)
    if not form.is_valid():
        reason = UNKNOWN_SERVICE if form.has_error("endpoint") else BAD_KEYS
        return HttpResponse(str(reason), _TEXT, status=400)
    subscription = Subscription(
        player=player,
        endpoint=form.cleaned_data["endpoint"],
        service=service_of(form.cleaned_data["endpoint"]) or "",
        public_key=form.cleaned_data["p256dh"],
        auth_secret=form.cleaned_data["auth"],
        language=get_language() or settings.LANGUAGE_CODE,
        site_host=split_domain_port(request.get_host())[0],
    )
    subscriptions.switch_on(request.session, subscription)
    return HttpResponse(status=204)


@require_POST
def switch_off(request: HttpRequest) -> HttpResponse:
    require_player(request)
    subscriptions.switch_off(request.session)
    return HttpResponse(status=204)


@require_safe
def check(request: HttpRequest, token: str) -> HttpResponse:
    """Answers 410 if the subscription has ended since a notice was posted to it."""
    try:
        if subscriptions.is_still_on(token):
            return HttpResponse(status=204)
    except BadSignature:
        raise Http404 from None
    return HttpResponse(gettext("Notifications are off in this browser."), _TEXT, status=410)
