"""What the 404 page says of a link that people pass on or keep, once it leads nowhere.

The words depend on the address alone. So they fit a link that a chat app has cut short, and never
tell whether a game was withdrawn, was deleted, belongs to a suspended player or never existed.
"""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from games.matches import registry


class Onward(NamedTuple):
    url: str
    label: str


class DeadLink(NamedTuple):
    title: str
    reason: str
    onward: Onward


def words_for(path: str) -> DeadLink | None:
    """None for an address that was never a link to a game."""
    section, *rest = path.strip("/").split("/")
    if not rest:
        return None
    if section == "replays":
        return DeadLink(
            _("This replay isn’t available"),
            _(
                "Its player may have stopped sharing it, the game may have been deleted, or the"
                " link may be incomplete. Ask whoever sent it for a new link."
            ),
            _own_games(),
        )
    if section == "reviews":
        return DeadLink(
            _("This review isn’t available"),
            _("Its game may have been deleted, or the link may be incomplete."),
            _own_games(),
        )
    if section in registry.GAMES:
        return DeadLink(
            _("This match isn’t available"),
            _("It may have been deleted, or the link may be incomplete."),
            Onward(reverse(f"{section}:lobby"), _("Go to the lobby")),
        )
    if section == "races":
        return DeadLink(
            _("This race isn’t available"),
            _("It may have been deleted, or the link may be incomplete."),
            Onward(reverse("races:front"), _("Go to the races")),
        )
    return None


def _own_games() -> Onward:
    return Onward(reverse("records:profile") + "#history", _("See your own games"))
