"""What an open race's link says before anyone joins: on its page, and in a chat app's preview."""

from typing import Any

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _

from games.races import standings
from games.races.models import Race


def context(race: Race) -> dict[str, Any]:
    """Only the sender is named. The other racers' names are for those who have joined."""
    rows = standings.live(race) if race.sender_id else ()
    sent = next((row for row in rows if row.racer_id == race.sender_id and row.name), None)
    if sent and not sent.is_unfinished:
        facts = {"name": sent.name, "score": intcomma(sent.score)}
        title = _("%(name)s scored %(score)s. Can you beat it?") % facts
    elif sent:
        title = _("%(name)s challenges you") % {"name": sent.name}
    else:
        title = _("Open race")
    description = _("Play 2048 on the same tiles as everyone else: one attempt, whenever you like.")
    return {"preview": {"title": title, "description": description}, "sent": sent}
