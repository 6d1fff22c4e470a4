"""The folder for the database, the secret key and the static files."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from config import environment as env
from config.environment import SetupError

_SHORTEST_KEY = 12


def prepare(checkout: Path | None) -> Path:
    """The data folder, made if it is missing."""
    default = checkout / "data" if checkout else user_data_path("tiledeck")
    folder = env.path("TILEDECK_DATA_DIR", default)
    _refuse_to_leave_a_site_behind(folder)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise SetupError(
            f"can't write to the data folder {folder} ({error.strerror}). "
            "Set TILEDECK_DATA_DIR to a folder that you can write to."
        ) from None
    return folder


def _refuse_to_leave_a_site_behind(folder: Path) -> None:
    """Release 1.0.0 took quotes and $NAME as part of the path, and made its site there."""
    if written := env.exact("TILEDECK_DATA_DIR"):
        literal = Path(written).absolute()
        if literal != folder and os.path.exists(literal / "static"):  # noqa: PTH110
            raise SetupError(
                f"TILEDECK_DATA_DIR means {folder}, but a site has been made in {literal}. "
                "Move that folder to the first, or out of the way."
            )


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
    return _stored_key(folder / "secret-key")


def _stored_key(path: Path) -> str:
    """Generated on first use, and readable by its owner alone."""
    try:
        if not path.exists():
            # Linking a finished file lets processes that start together agree on one whole key.
            with (
                tempfile.NamedTemporaryFile("w", dir=path.parent) as draft,
                suppress(FileExistsError),
            ):
                print(secrets.token_urlsafe(50), file=draft, flush=True)
                os.fsync(draft.fileno())
                path.hardlink_to(draft.name)
        # A key that was restored by way of an editor may have gained a byte order mark.
        key = path.read_text("utf-8-sig", errors="replace").strip()
    except OSError as error:
        raise SetupError(f"can't use the secret key {path} ({error.strerror}).") from None
    if len(key) < _SHORTEST_KEY or not key.isprintable() or "\N{REPLACEMENT CHARACTER}" in key:
        raise SetupError(
            f"the secret key {path} is empty, too short or not one line of UTF-8. "
            "Restore it, or delete it to have a new one made."
        )
    return key
