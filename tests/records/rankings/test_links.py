"""Where the links on the rankings lead."""

import re
from html import unescape
from urllib.parse import urljoin

import pytest
from django.utils.html import strip_tags

from accounts.models import Player
from tests.accounts.helpers import PASSWORD
from tests.records.careers import scored
from tests.solo.playing import finished_run

pytestmark = pytest.mark.django_db


def address_of(label, html):
    links = re.findall(r'<a [^>]*?href="([^"]*)"[^>]*>(.*?)</a>', html, re.S)
    return next(unescape(href) for href, text in links if label in strip_tags(text))


def follow(page, label):
    return page.client.get(urljoin(page.request["PATH_INFO"], address_of(label, page.text)))


def test_a_visitor_gets_from_the_home_page_to_a_ranked_replay(client, player):
    run = finished_run(player)
    page = client.get("/")
    for label in ("Rankings", "This week", f"{run.score:,}"):
        page = follow(page, label)
    assert 'type="range"' in page.text


def test_a_guest_signs_up_from_their_place_and_comes_back_to_it(client):
    guest = Player.objects.create_guest()
    scored(guest, 900)
    client.force_login(guest, backend="django.contrib.auth.backends.ModelBackend")
    own_place = re.search(r'"Your place">.*?</section>', client.get("/rankings/").text, re.S)[0]
    assert 'id="guest-place">1<' in own_place

    form = {"username": "Cy", "password1": PASSWORD, "password2": PASSWORD}
    page = client.post(address_of("Sign up", own_place), form, follow=True).text
    assert 'id="own-place">1<' in page
    row_headers = re.findall(r'<th scope="row".*?</th>', page, re.S)
    assert [strip_tags(header).split() for header in row_headers] == [["Cy", "(you)"]]
