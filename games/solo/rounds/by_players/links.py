"""Reads a round's token from a pasted link."""

import re

from games.solo.models.player_rounds import TOKEN

_IN_TEXT = re.compile(rf"(?:^|/rounds/)({TOKEN})\b")


def token_in(text: str) -> str:
    """The text may be a link, a whole shared message, or the token alone."""
    found = _IN_TEXT.search(text.strip().lower())
    return found[1] if found else ""
