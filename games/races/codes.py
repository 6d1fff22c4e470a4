"""The two ways to name a series: a code to read aloud, and a key that can't be guessed."""

import unicodedata
from urllib.parse import unquote

import regex
from django.utils.crypto import get_random_string

ALPHABET = "CDFHJKMNPRTWXY3479"
"""No two of these look alike, and without vowels they spell no words."""
CODE_LENGTH = 6
"""A code could be guessed, so tries are rate limited. The key in a link needs no limit."""
KEY_LENGTH = 12

# Cyrillic and Greek letters that look like those of a code.
_LOOKALIKES = str.maketrans(
    "\u0421\u041d\u041a\u041c\u0420\u0422\u0425\u0423\u0397\u039a\u039c\u039d\u03a1\u03a4\u03a7\u03a5",
    "CHKMPTXYHKMNPTXY",
)
# Chinese has no spaces, so a word also ends at a character of any other script.
_WORD = regex.compile(r"[\p{Latin}\p{Cyrillic}\p{Greek}0-9]+")
_LONGEST_TEXT = 500
_MOST_READINGS = 3


def new_code() -> str:
    return get_random_string(CODE_LENGTH, ALPHABET)


def new_key() -> str:
    return get_random_string(KEY_LENGTH, ALPHABET).lower()


def read(typed: str) -> list[str]:
    """The codes and keys that some text may hold, in capitals, with the likeliest first.

    People paste whole messages and links. The words around a code are skipped because, in any
    language, they have letters that no code has.

    >>> read("Code: rwm-dh3.")
    ['RWMDH3']
    """
    text = unicodedata.normalize("NFKC", unquote(typed[:_LONGEST_TEXT]))
    words = _WORD.findall(text.upper().translate(_LOOKALIKES))
    readings = []
    for first in range(len(words)):
        joined = ""
        for count, word in enumerate(words[first : first + KEY_LENGTH], 1):
            if not set(word) <= set(ALPHABET):
                break
            joined += word
            if len(joined) in (CODE_LENGTH, KEY_LENGTH):
                # Prefer a key to a code, then fewer pieces, then a later place in the text.
                readings.append((-len(joined), count, -first, joined))
    return list(dict.fromkeys(joined for *_, joined in sorted(readings)))[:_MOST_READINGS]
