"""The words that lists and notices add to an item's own."""

from datetime import timedelta

from django.utils.translation import ngettext

from games.inbox.waiting import Item

_MINUTE, _HOUR, _DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)


def details_of(item: Item) -> str:
    """Such as "Versus · 5 hours left"."""
    left = "" if item.time_left is None else time_left(item.time_left)
    return " · ".join(filter(None, [str(item.detail), left]))


def time_left(left: timedelta) -> str:
    # Units are rounded down, but a clock of 3 days that has only just begun shows 3 days.
    nearly = left + _MINUTE
    if nearly >= 2 * _DAY:
        count = nearly // _DAY
        text = ngettext("%(count)d day left", "%(count)d days left", count)
    elif nearly >= _HOUR:
        count = nearly // _HOUR
        text = ngettext("%(count)d hour left", "%(count)d hours left", count)
    else:
        count = max(1, left // _MINUTE)
        text = ngettext("%(count)d minute left", "%(count)d minutes left", count)
    return text % {"count": count}
