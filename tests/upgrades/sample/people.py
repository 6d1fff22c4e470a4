"""The sample's accounts and sessions, and what its inbox stores."""

from io import StringIO

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.core.management import call_command
from django.test import override_settings

from accounts.models import Player
from games.inbox import blocks
from games.inbox.push import signing
from tests.inbox.stand_in import Browser
from tests.races.racing import client_of
from tests.support.samples import PASSWORD, PUSH_SERVICES


def account(name, **fields):
    password = PBKDF2PasswordHasher().encode(PASSWORD, salt=f"salt for {name}".encode().hex())
    return Player.objects.create(username=name, password=password, **fields)


def switch_push_on(player):
    signing.private_key()
    browser = Browser("https://push.invalid/sample")
    with override_settings(TILEDECK_PUSH_SERVICES=PUSH_SERVICES):
        assert client_of(player).post("/inbox/push/on/", browser.form).status_code == 204


def block_someone(player):
    blocks.block(player.pk, account("Pest").pk)


def reset_limits():
    call_command("unlock", stdout=StringIO())
