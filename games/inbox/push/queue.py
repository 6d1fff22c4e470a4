"""Takes notices from the database when they are due, and stores what became of them.

A server claims a notice by putting off its `due_at`, so another takes over if that server dies.
Every write checks that `due_at` is unchanged, since the item may be announced again meanwhile.
"""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta

from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone, translation

from accounts.languages import chosen_language
from accounts.security.limits import Limit, LimitReached
from games.inbox import blocks, waiting
from games.inbox.models import Notice, Stage, Subscription
from games.inbox.push import subscriptions
from games.inbox.push.messages import Message, message_for
from games.inbox.push.posting import Outcome, Reply
from games.inbox.push.services import service_of
from games.inbox.waiting import Item, Kind
from games.realtime.database import poll

CLAIM = timedelta(minutes=2)
RETRY_DELAYS = [timedelta(minutes=minutes) for minutes in (1, 5, 30, 120)]

_FROM_ONE_PERSON = Limit("notices from one person", count=5, seconds=3600)
_ANY_DUE = "SELECT 1 FROM inbox_notice WHERE due_at <= %s LIMIT 1"


@dataclass(frozen=True)
class Delivery:
    notice: Notice
    item: Item
    message: Message


def claim_next(
    busy_services: Collection[str] = (), busy_subscriptions: Collection[int] = ()
) -> Notice | None:
    now = timezone.now()
    if not poll(_ANY_DUE, connection.ops.adapt_datetimefield_value(now)):
        return None
    due = Notice.objects.filter(due_at__lte=now).select_related("subscription__player")
    due = due.exclude(subscription__service__in=busy_services)
    due = due.exclude(subscription__in=busy_subscriptions)
    while notice := due.order_by("due_at").first():
        if _unchanged(notice).update(due_at=now + CLAIM):
            notice.due_at = now + CLAIM
            return notice
    return None


def prepare(notice: Notice) -> Delivery | None:
    """What to post for a claimed notice. If there is nothing, it is dropped or put off."""
    subscription = notice.subscription
    if not (service_of(subscription.endpoint) and subscriptions.is_logged_in(subscription)):
        _end(subscription)
        return None
    with translation.override(chosen_language(subscription.player, {}) or subscription.language):
        items = waiting.items_of(subscription.player_id)
        item = next((item for item in items if item.url == notice.url), None)
        if item and _is_to_be_sent(notice, item):
            message = message_for(subscription, item, is_warning=notice.stage == Stage.WARNING)
            return Delivery(notice, item, message)
    _keep_for_warning(notice, item)
    return None


def record(delivery: Delivery, reply: Reply) -> None:
    notice = delivery.notice
    if reply.outcome == Outcome.EXPIRED:
        _end(notice.subscription)
    elif reply.outcome == Outcome.TRY_AGAIN and notice.failures < len(RETRY_DELAYS):
        _retry(notice, reply.retry_after)
    else:
        _keep_for_warning(notice, delivery.item)


def record_fault(notice: Notice) -> None:
    """An error of the site's own counts as a failure, so that it doesn't recur for ever."""
    if notice.failures < len(RETRY_DELAYS):
        _retry(notice, retry_after=timedelta())
    else:
        _unchanged(notice).delete()


def _is_to_be_sent(notice: Notice, item: Item) -> bool:
    if notice.stage == Stage.WARNING:
        # A clock stands still while the site is down, so the warning may not be due yet.
        until_warning = _time_until_warning(item)
        return until_warning is not None and until_warning <= timedelta()
    if notice.stage == Stage.SEEN:
        return False
    if item.sender_id is None:
        return True
    if item.kind == Kind.TURN:  # It needs no limit, since each follows a turn of the player's own.
        return not blocks.is_blocked(item.sender_id, by=item.player_id)
    try:
        if not notice.failures:
            _FROM_ONE_PERSON.spend(f"{item.sender_id} to browser {notice.subscription_id}")
    except LimitReached:
        return False
    return True


def _keep_for_warning(notice: Notice, item: Item | None) -> None:
    """Put the notice off until its item's warning is due. If none lies ahead, delete it."""
    until_warning = _time_until_warning(item) if item else None
    if until_warning is None or until_warning <= timedelta():
        _unchanged(notice).delete()
    else:
        due_at = timezone.now() + until_warning
        _unchanged(notice).update(stage=Stage.WARNING, due_at=due_at, failures=0)


def _time_until_warning(item: Item) -> timedelta | None:
    if item.time_left is None or item.warn_at is None:
        return None
    return item.time_left - item.warn_at


def _retry(notice: Notice, retry_after: timedelta) -> None:
    now = timezone.now()
    due_at = now + max(RETRY_DELAYS[notice.failures], retry_after)
    _unchanged(notice).update(due_at=due_at, failures=notice.failures + 1)
    if retry_after:  # The service wants no post at all for this browser until then.
        sooner = notice.subscription.notices.filter(due_at__lt=now + retry_after)
        sooner.update(due_at=now + retry_after)


def _end(subscription: Subscription) -> None:
    """If it has just moved to a new session, it stays."""
    Subscription.objects.filter(pk=subscription.pk, session_key=subscription.session_key).delete()


def _unchanged(notice: Notice) -> QuerySet[Notice]:
    return Notice.objects.filter(pk=notice.pk, due_at=notice.due_at)
