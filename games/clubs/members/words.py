"""What a refusal about a club's members says."""

from django.utils.translation import gettext as _

from games.clubs.models.members import MOST_MEMBERS


def explain(refusal: str) -> tuple[int, str, str]:
    """The reply's status, its title and its reason."""
    explanations = {
        "unknown": (
            404,
            _("No club has that link or code"),
            _("Check it and try again. If it worked before, ask the host for the new one."),
        ),
        "closed": (
            403,
            _("The door is closed"),
            _("This club takes no new members just now. Ask its host to open the door."),
        ),
        "full": (
            403,
            _("This club is full"),
            _("A club takes %(most)s members, and this one has them all.") % {"most": MOST_MEMBERS},
        ),
        "removed": (
            403,
            _("You are out of this club"),
            _("A host has removed you from this club, and can let you back in."),
        ),
        "gone": (409, _("Too late for that"), _("They are no longer in the club.")),
        "last_host": (
            409,
            _("A club needs a host"),
            _("Make someone else a host before you stand down."),
        ),
    }
    return explanations[refusal]
