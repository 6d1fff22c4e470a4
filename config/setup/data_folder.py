"""The folder for the database, the secret keys and the static files."""

import json
import os
import secrets
import tempfile
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from platformdirs import user_data_path

from config.setup import disk
from config.setup import environment as env
from config.setup.environment import SetupError

_KEY_FILE = "secret-key"
_OLD_KEYS_FILE = "old-secret-keys.json"
KEY_FILES = (_KEY_FILE, _OLD_KEYS_FILE)
DATABASE_SUFFIXES = ("-wal", "-shm", "-journal", ".serving", ".starting")
"""The endings of the files that SQLite and the server keep beside a database."""
COMMANDS_WITHOUT_PREPARATION = {"backup", "restore"}
"""These must leave the folder unchanged if they fail, so no folder or key is made for them."""

_SHORTEST_KEY = 12


def locate(checkout: Path | None) -> Path:
    default = checkout / "data" if checkout else user_data_path("tiledeck")
    folder = env.path("TILEDECK_DATA_DIR", default)
    # Release 1.0.0 took quotes and $NAME as part of the path, and made its site there.
    if written := env.exact("TILEDECK_DATA_DIR"):
        literal = Path(written).absolute()
        if literal != folder and os.path.exists(literal / "static"):  # noqa: PTH110
            raise SetupError(
                f"TILEDECK_DATA_DIR means {folder}, but a site has been made in {literal}. "
                "Move that folder to the first, or out of the way."
            )
    return folder


def prepare(folder: Path) -> None:
    """Make the folder and its secret key, if they are missing."""
    try:
        disk.make_folder(folder)
        tempfile.TemporaryFile(dir=folder).close()
        (folder / "static").mkdir(exist_ok=True)
        if not env.exact("TILEDECK_SECRET_KEY") and not (folder / _KEY_FILE).exists():
            _generate_key(folder / _KEY_FILE)
    except OSError as error:
        raise SetupError(
            f"can't write to the data folder {folder} ({error.strerror}). "
            "Set TILEDECK_DATA_DIR to a folder that you can write to."
        ) from None
    for name in KEY_FILES:  # A key that was put back by hand is often readable by all.
        disk.make_private(folder / name)


def prepare_database(database: Path) -> None:
    """Keep the database private. SQLite would let every user of the machine read its sessions."""
    if not database.exists():
        database.touch(mode=0o600)
        disk.sync(database.parent)
    for ending in ("", *DATABASE_SUFFIXES):
        disk.make_private(Path(f"{database.resolve()}{ending}"))


def secret_key(folder: Path) -> str:
    # Quotes stay part of a key, since any change to it logs everyone out.
    if key := env.exact("TILEDECK_SECRET_KEY"):
        if len(key) < _SHORTEST_KEY:
            raise SetupError(
                f"TILEDECK_SECRET_KEY must have {_SHORTEST_KEY} characters or more. Unset it to "
                "have one made. If players have used the short key, put that in "
                "TILEDECK_OLD_SECRET_KEY so that they stay logged in."
            )
        return key
    # A folder that hasn't been prepared has no key, and Django can't load without one.
    return stored_key(folder) or _new_key()


def old_keys(folder: Path) -> list[str]:
    """The old key that the host has set, and those that came with a restored backup."""
    given = [key] if (key := env.exact("TILEDECK_OLD_SECRET_KEY")) else []
    path = folder / _OLD_KEYS_FILE
    try:
        return [*given, *json.loads(path.read_bytes())]
    except FileNotFoundError:
        return given
    except (ValueError, TypeError):
        raise SetupError(f"{path} is damaged. Restore it, or delete it.") from None


def drop_old_keys(folder: Path) -> None:
    """Once the sessions are signed again, a backup's old keys must no longer be accepted."""
    (folder / _OLD_KEYS_FILE).unlink(missing_ok=True)


def stored_key(folder: Path) -> str | None:
    path = folder / _KEY_FILE
    try:
        # A key that was restored by way of an editor may have gained a byte order mark.
        key = path.read_bytes().decode("utf-8-sig", errors="replace").strip()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise SetupError(f"can't use the secret key {path} ({error.strerror}).") from None
    if len(key) < _SHORTEST_KEY or "\0" in key or "\N{REPLACEMENT CHARACTER}" in key:
        raise SetupError(
            f"the secret key {path} is empty, too short or not UTF-8. "
            "Restore it, or delete it to have a new one made."
        )
    return key


def store_keys(folder: Path, keys: list[str]) -> None:
    """Keep a backup's secret key and old keys, so that the site needs no setting to use them."""
    _store(folder / _KEY_FILE, keys[0])
    # TILEDECK_SECRET_KEY overrides the file. If it differs, the backup's key becomes an old key.
    in_use = env.exact("TILEDECK_SECRET_KEY") or keys[0]
    if old := [key for key in dict.fromkeys(keys) if key != in_use]:
        _store(folder / _OLD_KEYS_FILE, json.dumps(old))


def _store(path: Path, text: str) -> None:
    if path.exists():
        if (present := path.read_bytes()).strip() == text.encode():
            return
        # It may be the only copy of another site's key.
        path.rename(f"{path}.replaced-{sha256(present).hexdigest()[:8]}")
    with disk.draft_of(path) as draft:
        draft.write_bytes(f"{text}\n".encode())
        disk.publish(draft, path)


def _generate_key(path: Path) -> None:
    # If several processes start together, only one link succeeds, and all of them read that key.
    with disk.draft_of(path) as draft, suppress(FileExistsError):
        draft.write_text(f"{_new_key()}\n")
        disk.sync(draft)
        path.hardlink_to(draft)
    disk.sync(path.parent)


def _new_key() -> str:
    return secrets.token_urlsafe(50)
