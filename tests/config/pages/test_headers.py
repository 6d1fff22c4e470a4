"""Pages work under the site's own security headers, and under those that a proxy may add."""

import re

import pytest
from django.contrib import admin
from django.test import Client
from django.urls import reverse
from playwright.sync_api import expect


@pytest.mark.parametrize("path", ["/accounts/login/", "/admin/login/"])
def test_forms_work_when_a_proxy_forbids_referrers(visit, player, path):
    def as_the_proxy(route):
        reply = route.fetch()
        route.fulfill(response=reply, headers=reply.headers | {"referrer-policy": "no-referrer"})

    player.is_staff = True
    player.save()
    page = visit("/robots.txt")
    page.route(f"**{path}", as_the_proxy, times=1)
    page.goto(path)
    page.locator("[name=username]").fill("Ada")
    page.locator("[name=password]").fill("a long pass phrase")
    with page.expect_response(lambda reply: reply.request.method == "POST") as posted:
        page.keyboard.press("Enter")
    assert posted.value.status == 302
    expect(page.locator("body")).to_contain_text("Ada")


def test_a_browser_is_told_not_to_guess_the_type_of_a_page_or_a_static_file(server):
    page = server.get("/classic/")
    script = server.get(re.search(r'/static/js/[^"]+', page.body.decode())[0])
    for reply in (page, script):
        assert (reply.status, reply.getheader("X-Content-Type-Options")) == (200, "nosniff")


@pytest.mark.django_db
def test_a_form_behind_an_undeclared_tls_proxy_names_the_setting():
    headers = {"Origin": "https://testserver"}
    response = Client(enforce_csrf_checks=True).post("/accounts/login/", headers=headers)
    assert (response.status_code, "TILEDECK_HTTPS" in response.text) == (403, True)


def test_no_list_in_the_admin_has_a_style_that_the_policy_would_block(client, player):
    """Django's list adds one for a model whose actions are neither on top nor at the bottom."""
    player.is_staff = player.is_superuser = True
    player.save()
    client.force_login(player, backend="django.contrib.auth.backends.ModelBackend")
    for model in admin.site._registry:
        url = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        response = client.get(url, follow=True)
        assert response.status_code == 200
        assert not re.search(r"<style|\sstyle=", response.text), url
