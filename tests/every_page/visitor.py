"""Someone who is led through the site's pages, and notes the faults in the layout of each."""

from urllib.parse import urlsplit

import pytest
from django.urls import resolve, reverse

from tests.every_page.checks import find_faults


class Visitor:
    def __init__(self, visit, screens):
        self._screens = screens
        self._visit = visit
        self._dialogs_seen = set()
        self.routes = set()
        self.faults = []

    def take(self, tour):
        """Fails the test with all the faults that the tour shows."""
        tour(self)
        if self.faults:
            pytest.fail("\n".join(self.faults), pytrace=False)

    def arrive(self, player=None):
        self.page = self._visit("about:blank", player, reduced_motion="reduce")
        return self.page

    def open(self, route, *args, query=""):
        self.page.goto(reverse(route, args=args) + query)
        self.routes.add(route.replace("versus:", "matches:"))
        self.check(route + query)

    def click(self, name):
        self.page.get_by_role("button", name=name).first.click()

    def check(self, title):
        """Checks the page as it stands, and each of its dialogs."""
        self.faults += self.faults_on_page(title)
        for dialog in self.page.locator("dialog:not([open]):has(*)").element_handles():
            if (text := dialog.text_content()) not in self._dialogs_seen:
                self._dialogs_seen.add(text)
                dialog.evaluate("dialog => dialog.showModal()")
                self.faults += self.faults_on_page(f"{title} {dialog.get_attribute('id')}")
                dialog.evaluate("dialog => dialog.close()")

    def faults_on_page(self, title):
        return find_faults(self.page, title, screens=self._screens)

    def check_arrival(self, title):
        """Checks a page that a click has led to."""
        found = resolve(urlsplit(self.page.url).path)
        self.routes.add(f"{found.app_name}:{found.url_name}")
        self.check(title)
