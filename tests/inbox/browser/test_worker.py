"""The site's own service worker shows what the server has pushed."""

import json

import pytest

from accounts.models import Player
from tests.config.browser.pages import wait_for_routes
from tests.matches.by_days.helpers import by_days
from tests.support.servers import wait_until

pytestmark = pytest.mark.sweep

# The headless shell can't show notifications, so the worker keeps them in a list.
_KEEP_NOTIFICATIONS = """() => {
    self.shown = [];
    registration.showNotification = async (title, { body, data }) => {
        shown.push([title, body, data.url]);
    };
    registration.getNotifications = async () => shown.map((each) => ({
        close: () => shown.splice(shown.indexOf(each), 1),
    }));
}"""


def deliverer(page):
    """Gives a function that hands the page's worker a notice, as its push service would."""
    page.evaluate("navigator.serviceWorker.register('/service-worker.js').then(() => {})")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    devtools, registrations = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda news: registrations.extend(news["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    wait_for_routes(page, lambda: registrations and page.context.service_workers)
    worker = {
        "origin": page.evaluate("origin"),
        "registrationId": registrations[0]["registrationId"],
    }
    return lambda notice: devtools.send(
        "ServiceWorker.deliverPushMessage", worker | {"data": json.dumps(notice)}
    )


def test_a_notice_is_shown_only_while_its_session_lasts(visit, subscribe, player, rival):
    subscription = subscribe(player)
    url = by_days(player, rival, game="versus").get_absolute_url()
    page = visit("/robots.txt", service_workers="allow")
    deliver = deliverer(page)
    (worker,) = page.context.service_workers
    worker.evaluate(_KEEP_NOTIFICATIONS)
    (notice,) = wait_until(lambda: subscription.notifications)

    deliver(notice)
    turn = ["Your turn against Bo", notice["body"], url]
    wait_until(lambda: worker.evaluate("shown") == [turn])

    Player.objects.update(password="another")
    deliver(notice)
    off = ["Tiledeck", "Notifications are off in this browser.", "/inbox/"]
    wait_until(lambda: worker.evaluate("shown") == [off])
