"""Files that only their owner can read, and that outlast a power cut."""

import errno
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
    # A rename alone would replace a file. A hard link wouldn't, but USB sticks often have none.
    target.touch(mode=0o600, exist_ok=False)
    draft.replace(target)
    sync(target.parent)


def write_new(target: Path, text: str) -> None:
    with draft_of(target) as draft:
        draft.write_bytes(text.encode())
        publish(draft, target)


def make_private(file: Path) -> None:
    """Close a file that everyone can read. One that a host has opened to a group stays so."""
    with suppress(OSError):  # It is missing, or isn't ours to change.
        if file.stat().st_mode & 0o007:
            file.chmod(0o600)
