"""What the 404 page says about a link to a replay, a review, a match, a race or a club.

The words depend only on the address. So they suit a link that a chat app has cut short, and they
don't reveal whether a game was unshared, was deleted, has a suspended player or never existed.
"""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from games.matches import registry


class Link(NamedTuple):
    url: str
    label: str


def explain(path: str) -> tuple[str, str, Link] | None:
    """A title, a reason and where to go instead. None if the address was never a game's."""
    section, *rest = path.strip("/").split("/")
    if not rest:
        return None
    own_games = Link(reverse("records:profile") + "#history", _("See your own games"))
    if section == "replays":
        return (
            _("This replay isn’t available"),
            _(
                "Its player may have stopped sharing it, the game may have been deleted, or the"
                " link may be incomplete. Ask whoever sent it for a new link."
            ),
            own_games,
        )
    if section == "reviews":
        return (
            _("This review isn’t available"),
            _("Its game may have been deleted, or the link may be incomplete."),
            own_games,
        )
    if section in registry.GAMES:
        return (
            _("This match isn’t available"),
            _("It may have been deleted, or the link may be incomplete."),
            Link(reverse(f"{section}:lobby"), _("Go to the lobby")),
        )
    if section == "races":
        return (
            _("This race isn’t available"),
            _("It may have been deleted, or the link may be incomplete."),
            Link(reverse("races:front"), _("Go to the races")),
        )
    if section == "clubs":
        return (
            _("This page of a club isn’t available"),
            _("It may have been deleted, or the link may be incomplete."),
            Link(reverse("clubs:front"), _("Go to your clubs")),
        )
    return None
