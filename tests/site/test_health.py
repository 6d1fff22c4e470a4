import signal

import pytest

from tests.servers import wait_until


@pytest.mark.django_db
def test_a_balancer_may_ask_by_any_name_over_plain_http(client, settings):
    settings.SECURE_SSL_REDIRECT = True
    response = client.get("/healthz", headers={"Host": "balancer.example"})
    assert (response.status_code, response.text) == (200, "ok\n")
    assert not response.cookies


@pytest.mark.own_site
def test_it_follows_the_database_and_redis_down_and_up(site, postgresql, redis_server):
    server = site(DATABASE_URL=postgresql.new_database(), REDIS_URL=redis_server.url()).start()
    assert server.get("/healthz").status == 200

    for service, part in [(postgresql, b"database"), (redis_server, b"channel layer")]:
        service.stop(signal.SIGQUIT if service is postgresql else signal.SIGKILL)
        wait_until(lambda: server.get("/healthz").status == 503)
        assert server.get("/healthz").body == part + b": down\n"
        service.start()
        wait_until(lambda: server.get("/healthz").status == 200)
    server.assert_no_traceback()
