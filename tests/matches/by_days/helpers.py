"""Helpers for the tests of matches by days."""

from games.inbox import waiting
from games.matches.play.pairing import start_match
from games.rules.time_controls import DAY_MINUTES

HOUR = 3600
DAY = 24 * HOUR


def by_days(one, other, days=1, game="ex"):
    """A match that nobody has opened, with `one` on turn."""
    return start_match(one, other, game=game, minutes=days * DAY_MINUTES, first=0)


def titles(player):
    return [item.title for item in waiting.items_of(player.pk)]
