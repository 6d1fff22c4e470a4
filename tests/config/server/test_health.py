import resource
import shutil
import signal
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
import redis
from django.db import connection

from config.server import health
from tests.support.servers import wait_until
from tests.support.visitors import Visitor


@pytest.mark.django_db
def test_a_load_balancer_may_use_any_host_name_over_plain_http(client, settings):
    settings.SECURE_SSL_REDIRECT = True
    response = client.get("/healthz", headers={"Host": "balancer.example"})
    assert (response.status_code, response.text) == (200, "ok\n")
    assert not response.cookies


@pytest.mark.sweep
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


def test_an_idle_connection_that_redis_closes_is_no_outage(site, redis_server):
    server = site(REDIS_URL=redis_server.url()).start()
    with redis.Redis.from_url(redis_server.url()) as admin:

        def published():
            return admin.info("commandstats").get("cmdstat_publish", {}).get("calls", 0)

        for _ in range(2):
            before = published()
            Visitor(server).press("/ex/offers/")
            wait_until(lambda before=before: published() > before)
            assert server.get("/healthz").status == 200
            assert admin.client_kill_filter(_type="normal")
    assert " ERROR " not in server.log.read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process.")
def test_it_is_down_while_the_disk_takes_no_writes(site):
    server = site().start()
    assert server.get("/healthz").status == 200
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    assert server.get("/healthz").body == b"database: down\n"
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
    assert server.get("/healthz").status == 200


@pytest.mark.django_db
@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL's disk is out of sight.")
def test_it_is_down_when_no_room_is_left(client, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=8192))
    assert client.get("/healthz").status_code == 503


@pytest.mark.django_db(transaction=True)
def test_a_locked_database_is_down_only_once_a_move_would_time_out(client, monkeypatch):
    with closing(connection.copy()) as other, other.cursor() as cursor:
        cursor.execute("BEGIN")
        cursor.execute("UPDATE django_migrations SET name = name")
        assert client.get("/healthz").status_code == 200
        monkeypatch.setattr(health, "LOCK_WAIT", 0)
        assert client.get("/healthz").status_code == 503
        cursor.execute("ROLLBACK")
    assert client.get("/healthz").status_code == 200
