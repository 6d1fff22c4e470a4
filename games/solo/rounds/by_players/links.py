"""Finds the round that a pasted link leads to."""

import re

from games.solo.models import PlayerRound
from games.solo.models.player_rounds import TOKEN

_IN_TEXT = re.compile(rf"(?:^|/rounds/)({TOKEN})\b")


def token_in(text: str) -> str:
    """The text may be a link, a whole shared message, or the token alone."""
    found = _IN_TEXT.search(text.strip().lower())
    return found[1] if found else ""


def round_at(text: str) -> PlayerRound | None:
    """None if it was taken down."""
    return PlayerRound.objects.playable().filter(token=token_in(text)).first()
