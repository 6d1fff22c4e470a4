"""A run is saved by its first move. Until then, its page holds the opening in a signed ticket."""

from dataclasses import replace
from datetime import UTC, date, datetime

from django.core import signing
from django.utils.crypto import salted_hmac

from accounts.models import Player
from games.rules.refusals import Refused
from games.solo.models import Run
from games.solo.modes import Slot
from games.solo.play import openings

_SALT = "games.solo.ticket"


def ticket_for(run: Run) -> str:
    day = run.day and run.day.isoformat()
    return signing.dumps([run.mode, run.number, day, run.cells, _digest(run)], salt=_SALT)


class Ticket:
    """The fresh board that a page showed."""

    def __init__(self, signed: str) -> None:
        try:
            mode, number, day, self._cells, self._digest = signing.loads(signed, salt=_SALT)
        except (signing.BadSignature, ValueError):
            raise Refused("bad_ticket") from None
        self.slot = Slot(mode, number, day and date.fromisoformat(day))
        # What Django signs has the form "payload:time:signature".
        self.dealt_at = datetime.fromtimestamp(signing.b62_decode(signed.split(":")[1]), UTC)

    def redeem(self, player: Player | None, now: datetime) -> Run | None:
        """The run that the page showed, or None if an admin has changed its round since."""
        run = openings.fresh_run(self.slot, player, now)
        if run.is_endless:
            # The seed is new, so that a saved ticket can't be used to play one seed twice.
            terms = replace(run.terms, opening=self._cells)
            return openings.unsaved_run(self.slot, terms, run.seed, now)
        return run if _digest(run) == self._digest else None


def _digest(run: Run) -> str:
    """It changes with the terms or the seed, and reveals neither."""
    return "" if run.is_endless else salted_hmac(_SALT, f"{run.terms}{run.seed}").hexdigest()[:12]
