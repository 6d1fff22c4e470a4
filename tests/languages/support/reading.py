"""Splits HTML into the text that people read and the values that programs read.

The first must change with the language, and the second must not.
"""

import random
import re
from collections import Counter
from html.parser import HTMLParser

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from tests.support.chance import separate_draws

_SPOKEN = {"alt", "label", "placeholder", "title", "abbr"}
_SPOKEN |= {f"aria-{name}" for name in ("label", "description", "roledescription", "valuetext")}
_SPOKEN_META = {"description", "og:title", "og:description"}
# The text to share is for people, though its button carries it in a `data-` attribute.
_FOR_PEOPLE = {*_SPOKEN, "data-share"}
# A part that refreshes itself asks with a digest of its own text, which changes with the language.
_DIGEST = re.compile(r"(?<=/\?shown=)[0-9a-f]{1,8}$")


class Reading(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.for_people, self.for_programs = [], []
        self._is_data = self._is_foreign = self._is_in_template = self._is_hidden = False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        values = dict(attributes)
        spoken = set(_FOR_PEOPLE)
        if tag == "meta" and values.get("name", values.get("property")) in _SPOKEN_META:
            spoken.add("content")
        if tag == "input" and values.get("type") == "text" and values.get("value", "").isalpha():
            spoken.add("value")  # A word that is suggested, such as a racer's name.
        self.for_people += [value for name, value in attributes if name in spoken and value]
        if tag == "html":
            spoken |= {"lang", "dir"}
        self.for_programs += [
            _DIGEST.sub("", f"<{tag} {name}={value}")
            for name, value in attributes
            if name not in spoken
        ]
        self._is_data = tag in ("code", "script", "style")
        self._is_hidden = "hidden" in values
        self._is_in_template |= tag == "template"
        # The menu names each language in that language.
        self._is_foreign = tag != "html" and "lang" in values

    def handle_endtag(self, tag):
        self._is_in_template &= tag != "template"
        self._is_data = self._is_foreign = self._is_hidden = False

    def handle_data(self, text):
        if self._is_in_template or self._is_hidden:
            text = re.sub(r"\{\w+\}", "", text)  # A script fills these gaps.
        if text.strip() and not self._is_foreign:
            (self.for_programs if self._is_data else self.for_people).append(text.strip())


def plain_words(html, typed=()):
    """Each text in the made-up language that has an English word, apart from what was typed."""
    names = sorted(
        [*typed, "Tiledeck", "EX-2048", "EX", "CSV", "Esc", "UTC"], key=len, reverse=True
    )
    addresses = r"\S*(?:://|@|127\.0\.0\.1|testserver)\S*"
    as_is = re.compile("|".join([addresses, *(rf"\b{re.escape(name)}\b" for name in names)]))
    texts = Reading(html).for_people
    return sorted({text for text in texts if re.search("[A-Za-z]{2}", as_is.sub("", text))})


def differences(html, other_html):
    """The values for programs that only one of the pages has, in whatever order."""
    one, other = (Counter(Reading(each).for_programs) for each in (html, other_html))
    return [*(f"- {value}" for value in one - other), *(f"+ {value}" for value in other - one)]


def fetch_alike(address, cookies, *languages):
    """The reply in each language, at the same instant and with the same random numbers."""
    replies = []
    with time_machine.travel(timezone.now(), tick=False), pytest.MonkeyPatch.context() as patch:
        for language in languages:
            patch.setattr(random, "_urandom", random.Random(0).randbytes)
            client = Client(headers={"Accept-Language": language})
            client.cookies.load(cookies)
            with separate_draws():
                replies.append(client.get(address, follow=True))
    return replies
