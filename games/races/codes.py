"""The two ways to name a series: a code to read aloud, and a key that can't be guessed."""

import re
import secrets
import unicodedata

ALPHABET = "CDFHJKMNPRTWXY3479"
"""No two of these look alike, and without vowels they spell no words."""
CODE_LENGTH = 6
KEY_LENGTH = 12

# What a Cyrillic or Greek keyboard has for the letters on the host's screen.
_LOOKALIKES = str.maketrans(
    "\u0421\u041d\u041a\u041c\u0420\u0422\u0425\u0423\u0397\u039a\u039c\u039d\u03a1\u03a4\u03a7\u03a5",
    "CHKMPTXYHKMNPTXY",
)


def new_code() -> str:
    return _draw(CODE_LENGTH)


def new_key() -> str:
    return _draw(KEY_LENGTH).lower()


def read(typed: str) -> str:
    """A code as it is stored, whatever its case, spaces and dashes. A link gives its key."""
    text = unicodedata.normalize("NFKC", typed).upper()
    if link := re.search(r"/RACES/(\w+)", text):
        text = link[1]
    return "".join(filter(str.isalnum, text)).translate(_LOOKALIKES)


def _draw(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))
