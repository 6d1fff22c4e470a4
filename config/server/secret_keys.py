"""Keeps a database and its secret key together.

The key signs sessions, and a guest has nothing but a session. So a server doesn't start with a
wrong key, and after a change of key it signs the stored sessions again.
"""

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.models import Session
from django.core.signing import BadSignature, Signer
from django.db import connection, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

from accounts.models import Player
from accounts.sessions import SessionStore
from config.models import UsedKey
from config.setup.environment import SetupError
from config.setup.storage import cookie_prefix, key_fingerprint

_sessions = SessionStore()


def configured() -> list[str]:
    """The secret key, and then the old ones."""
    return [str(key) for key in (settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS)]


def match_database(keys: list[str], database: BaseDatabaseWrapper) -> bool:
    """Whether the key that the database last ran with is among these. A new one matches any."""
    tables = database.introspection.table_names()
    used_keys = UsedKey.objects.using(database.alias)
    if UsedKey._meta.db_table in tables and (latest := used_keys.last()):
        return latest.fingerprint in map(key_fingerprint, keys)
    # Releases up to 1.1.0 stored no fingerprint, but their newest session shows the key.
    if Session._meta.db_table in tables:
        newest = Session.objects.using(database.alias).order_by("expire_date").last()
        return newest is None or _is_signed_with(keys, newest)
    return True


def require_match() -> None:
    if not match_database(configured(), connection):
        raise SetupError(
            "this site last ran with another secret key, and without it guests lose their games. "
            f"Put that key in {settings.DATA_DIR / 'secret-key'} or TILEDECK_SECRET_KEY, or in "
            "TILEDECK_OLD_SECRET_KEY if you are changing keys. A backup brings its key along if "
            "`tiledeck restore` restores it. If the key is lost, run `tiledeck accept_new_key`."
        )


def switch_to_current_key() -> None:
    """Sign the old keys' sessions with the current key, and record it as the database's key."""
    fingerprints = list(dict.fromkeys(map(key_fingerprint, configured())))
    renewals = [(old, _signed_again(old)) for old in _sessions_of_old_keys()]
    with transaction.atomic():
        for old, data in renewals:
            # Another server may have saved the session since it was read.
            unchanged = Session.objects.filter(pk=old.pk, session_data=old.session_data)
            unchanged.update(session_data=data)
        UsedKey.objects.filter(fingerprint__in=fingerprints).delete()
        for fingerprint in reversed(fingerprints):
            UsedKey.objects.create(fingerprint=fingerprint)
    # A browser that hasn't been back since a change of key has its cookie under the old name.
    settings.SESSION_COOKIE_NAMES_OF_OLD_KEYS = [
        f"{cookie_prefix(key.fingerprint)}session" for key in UsedKey.objects.order_by("-pk")[1:]
    ]


@transaction.atomic
def forget_old_keys() -> None:
    """Their sessions stay stored, in case a lost key is found again."""
    UsedKey.objects.all().delete()
    UsedKey.objects.create(fingerprint=key_fingerprint(configured()[0]))


def _sessions_of_old_keys() -> list[Session]:
    key, *old_keys = configured()
    if not old_keys:
        return []
    stale = (each for each in Session.objects.iterator() if not _is_signed_with([key], each))
    return [session for session in stale if _is_signed_with(old_keys, session)]


def _is_signed_with(keys: list[str], session: Session) -> bool:
    signer = Signer(key=keys[0], fallback_keys=[*keys[1:]], salt=_sessions.key_salt)
    try:
        signer.unsign(session.session_data)
    except BadSignature:
        return False
    return True


def _signed_again(session: Session) -> str:
    data = _sessions.decode(session.session_data)
    # A session also holds a hash of its player's password, which is made with the key.
    if SESSION_KEY in data and (player := Player.objects.filter(pk=data[SESSION_KEY]).first()):
        stored = data.get(HASH_SESSION_KEY, "")
        for old_hash in player.get_session_auth_fallback_hash():
            if stored.startswith(old_hash):
                data[HASH_SESSION_KEY] = stored.replace(old_hash, player.password_fingerprint())
    return _sessions.encode(data)
