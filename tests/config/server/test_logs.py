import logging
from io import StringIO

from django.contrib.auth.tokens import default_token_generator
from django.test import Client
from django.urls import reverse


def test_a_logged_request_shows_no_link_that_sets_a_password(player):
    [console] = [each for each in logging.getLogger().handlers if each.name == "console"]
    token = default_token_generator.make_token(player)
    usual = console.setStream(log := StringIO())
    try:
        Client(enforce_csrf_checks=True).post(reverse("accounts:reset_link", args=["MQ", token]))
    finally:
        console.setStream(usual)
    assert "/MQ/[hidden]/" in log.getvalue()
    assert token not in log.getvalue()
