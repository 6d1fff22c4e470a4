"""Finds text that isn't marked for translation, without a browser.

test_pages.py does the same in a browser, for the states that only a tour reaches.
"""

import re

import pytest
from django.db import transaction

from accounts.models import Player
from tests.config.pages.test_odd_input import paths  # noqa: F401
from tests.languages.support import made_up
from tests.languages.support.reading import differences, fetch_alike, plain_words
from tests.languages.support.typed import names_and_codes
from tests.support.servers import ROOT

_TRANSLATED = r"\{% blocktranslate.*?\{% endblocktranslate %\}"
_CLASS_NAMES = r"\{% block body_class.*?\{% endblock.*?%\}"
_TEMPLATE_SYNTAX = r"\{%.*?%\}|\{\{.*?\}\}|\{#.*?#\}"


def unmarked_in(template):
    html = re.sub(f"(?s){_TRANSLATED}|{_CLASS_NAMES}|{_TEMPLATE_SYNTAX}", " ", template)
    # Some templates are only attributes, to be included inside a tag.
    return plain_words(f"<p {html}>" if re.match(r'\s*[\w-]+="', html) else html)


def test_unmarked_text_is_found_in_every_branch_of_a_template():
    template = """{# Note #}<p title="{% translate "Tip" %}">{{ name }}
        {% blocktranslate %}Marked{% endblocktranslate %}{% if won %}Won{% endif %}</p>"""
    assert unmarked_in(template) == ["Won"]


def test_no_template_has_unmarked_text():
    templates = set(ROOT.glob("templates/**/*.html")) - set(ROOT.glob("templates/admin/**/*"))
    found = {str(file): unmarked_in(file.read_text()) for file in templates}
    assert len(found) > 100
    assert {file: texts for file, texts in found.items() if texts} == {}


@pytest.mark.sweep
@pytest.mark.usefixtures("with_made_up_language")
def test_every_address_is_translated_and_tells_programs_the_same(client, player, paths):  # noqa: F811
    client.force_login(player)
    typed = [*Player.objects.values_list("username", flat=True), *names_and_codes()]
    faults, pages_read = [], 0
    for path in paths:
        with transaction.atomic():
            english, other = fetch_alike(path, client.cookies, "en", made_up.CODE)
            transaction.set_rollback(True)
        is_page = other.get("Content-Type", "").startswith("text/html")
        if is_page and not other.request["PATH_INFO"].startswith("/admin/"):
            pages_read += 1
            found = plain_words(other.text, typed) + differences(english.text, other.text)
            faults += [f"{path}: {text[:200]}" for text in found]
    assert pages_read > 50
    assert not faults, "\n".join(faults)
