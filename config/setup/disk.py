"""Writes files so that only their owner can read them, and so that they survive a power cut."""

import errno
import fcntl
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def sync(path: Path) -> None:
    """Wait until a file's contents, or a folder's list of names, are on the disk."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno != errno.EINVAL:  # Some network file systems can't sync a folder.
            raise
    finally:
        os.close(descriptor)


def make_folder(folder: Path) -> None:
    missing = [each for each in (folder, *folder.parents) if not each.exists()]
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for each in missing:
        sync(each.parent)


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """An empty, private file on the target's disk. It is deleted unless it has been moved."""
    nearest = next(folder for folder in target.parents if folder.exists())
    with tempfile.TemporaryDirectory(dir=nearest, prefix=".unfinished-") as folder:
        draft = Path(folder) / "draft"
        draft.touch(mode=0o600)
        yield draft


def publish(draft: Path, target: Path) -> None:
    """Give a finished draft its name, or raise FileExistsError."""
    sync(draft)
    make_folder(target.parent)
    # Claim the name first, since a rename would replace an existing file. A hard link would do
    # both steps at once, but the file systems of USB sticks often have no hard links.
    target.touch(mode=0o600, exist_ok=False)
    draft.replace(target)
    sync(target.parent)


@contextmanager
def locked(lock_file: Path) -> Iterator[None]:
    """Let one process at a time run the block."""
    with lock_file.open("a") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


def make_private(file: Path) -> None:
    """Make a file private if everyone can read it. Access for a group is left alone."""
    with suppress(OSError):  # It is missing, or isn't ours to change.
        if file.stat().st_mode & 0o007:
            file.chmod(0o600)
