"""Error replies, and the headers that every page carries."""

import pytest
from django.db import OperationalError, connection

pytestmark = [pytest.mark.django_db, pytest.mark.urls("tests.support.in_server.probe_urls")]

REFUSALS = [
    ("/probe/fail/bad/", 400, "direction."),
    ("/probe/fail/forbidden/", 403, "Not your run."),
    ("/nowhere/", 404, "nothing at this address"),
    ("/theme/", 405, "doesn’t work that way"),
    ("/probe/fail/limit/", 429, "Too many offers. Try again in 2 minutes."),
    ("/probe/fail/bug/", 500, "The fault is ours."),
    ("/probe/fail/database/", 503, "Everything up to here is kept."),
]


@pytest.fixture
def client(client):
    client.raise_request_exception = False
    return client


@pytest.mark.parametrize(("path", "status", "words"), REFUSALS)
def test_an_error_is_a_page_of_the_site_under_its_policy(client, path, status, words):
    response = client.get(path)
    assert response.status_code == status
    assert words in response.text
    assert "Back to the games" in response.text
    assert "the secret cause" not in response.text
    assert "<such>" not in response.text
    assert response["Cache-Control"] == "no-store"
    assert response["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in response["Content-Security-Policy"]


@pytest.mark.parametrize(("path", "status", "words"), REFUSALS)
def test_htmx_gets_an_error_as_one_plain_sentence(client, path, status, words):
    response = client.get(path, headers={"HX-Request": "true"})
    assert (response.status_code, response["Content-Type"]) == (status, "text/plain; charset=utf-8")
    assert words in response.text
    assert "\n" not in response.text


def test_a_reply_says_when_or_how_to_try_again(client):
    assert client.get("/theme/")["Allow"] == "POST"
    assert client.get("/probe/fail/limit/")["Retry-After"] == "90"
    assert client.get("/probe/fail/database/")["Retry-After"] == "2"


@pytest.mark.parametrize("kind", ["bug", "database"])
def test_the_page_for_a_failure_needs_no_database(client, player, django_assert_num_queries, kind):
    client.force_login(player)
    # The session and the account are read for their language, before any view can fail.
    with django_assert_num_queries(2) as queries:
        assert client.get(f"/probe/fail/{kind}/").status_code >= 500
    assert "django_session" in queries[0]["sql"]
    assert "accounts_player" in queries[1]["sql"]


@pytest.mark.parametrize(
    ("path", "failing"), [("/probe/remember/", "UPDATE"), ("/nowhere/", "SELECT")]
)
def test_an_outage_outside_a_view_gets_the_same_notice(client, player, path, failing):
    def fail(execute, sql, *arguments):
        if sql.startswith(failing):
            raise OperationalError("database or disk is full")
        return execute(sql, *arguments)

    client.force_login(player)
    with connection.execute_wrapper(fail):
        response = client.get(path)
    assert (response.status_code, "is kept" in response.text) == (503, True)


def test_whoever_needs_an_account_is_led_to_log_in_and_back(client):
    assert client.get("/probe/fail/guests/").url == "/accounts/login/?next=/probe/fail/guests/"
    headers = {"HX-Request": "true", "HX-Current-URL": "http://testserver/classic/"}
    response = client.post("/probe/fail/guests/", headers=headers)
    assert response["HX-Redirect"] == "/accounts/login/?next=/classic/"


def test_logging_in_after_a_refused_post_leads_home(client):
    assert 'href="/accounts/login/?next=/"' in client.post("/play/").text
    headers = {"HX-Request": "true", "HX-Current-URL": "http://["}
    response = client.post("/probe/fail/guests/", headers=headers)
    assert response["HX-Redirect"] == "/accounts/login/?next=/"


def test_choosing_a_theme_never_leads_off_the_site(client):
    response = client.post("/theme/", {"theme": "dark"}, headers={"Referer": "https://a.example/"})
    assert (response.url, response.cookies["tiledeck_theme"].value) == ("/", "dark")
    assert client.post("/theme/", {"theme": "pink"}).status_code == 400
