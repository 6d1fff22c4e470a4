"""The two ways to name a series: a code to read aloud, and a key that can't be guessed."""

import secrets
import unicodedata

ALPHABET = "CDFHJKMNPRTWXY3479"
"""No two of these look alike, and without vowels they spell no words."""
CODE_LENGTH = 6
KEY_LENGTH = 12


def new_code() -> str:
    return _draw(CODE_LENGTH)


def new_key() -> str:
    return _draw(KEY_LENGTH).lower()


def read(typed: str) -> str:
    """A code as it is stored, whatever its case, spaces and dashes."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def _draw(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))
