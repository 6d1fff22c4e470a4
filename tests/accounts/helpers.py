from contextlib import contextmanager

from django.contrib.auth import get_user
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.db import SessionStore
from django.test import Client, RequestFactory

from accounts.models import Player

PASSWORD = "a long pass phrase"


def sign_up(client, name, address="127.0.0.1", **fields):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD} | fields
    return client.post("/accounts/signup/", form, REMOTE_ADDR=address)


def log_in(client, name, password=PASSWORD, address="127.0.0.1", at="/accounts/login/", **fields):
    return client.post(at, {"username": name, "password": password} | fields, REMOTE_ADDR=address)


def become_guest(client):
    guest = Player.objects.create_guest()
    client.force_login(guest)
    return guest


def who(client):
    """The player that the client's session belongs to, if any."""
    user = get_user(client)
    return user if user.is_authenticated else None


@contextmanager
def receiving(signal, receiver):
    signal.connect(receiver)
    try:
        yield
    finally:
        signal.disconnect(receiver)


def visitor(address="127.0.0.1"):
    """A POST from someone who has no session yet."""
    request = RequestFactory().post("/", REMOTE_ADDR=address)
    request.session, request.user = SessionStore(), AnonymousUser()
    return request


def copy_of(client):
    """The same browser, as a request that it sent earlier would find it."""
    twin = Client(enforce_csrf_checks=client.handler.enforce_csrf_checks)
    twin.cookies.load({name: cookie.value for name, cookie in client.cookies.items()})
    return twin


def opened(path="/accounts/login/"):
    """A browser that has opened one page."""
    client = Client()
    client.get(path)
    return client


def start_playing(client, address="127.0.0.1"):
    """A post that makes a visitor a guest, without the cost of a game. It needs probe_urls."""
    return client.post("/probe/start/", REMOTE_ADDR=address)


def ask_for_reset(client, email, address="127.0.0.1"):
    return client.post("/accounts/password_reset/", {"email": email}, REMOTE_ADDR=address)
