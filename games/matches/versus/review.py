"""The words of a Versus review."""

from collections.abc import Sequence

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext_lazy as _

from games.bots.versus.review import JUDGE, Fault
from games.coach.reasons import Explanation
from games.matches.review import Reviewer, ShownTurn
from games.matches.table.words import SLIDES
from games.rules.board import Cells, slide
from games.rules.versus.turns import ACTIONS

# No sentence needs a singular: wherever one counts points, there are at least two.
SENTENCES = {
    Fault.RISKED_LOCK: _(
        "This slide left you %(points)s points behind, with a %(percent)s%% chance that the new"
        " tile would lock the board and end the match."
    ),
    Fault.MISSED_LOCK: _(
        "The better slide leaves you %(points)s points ahead, with a %(percent)s%% chance that the"
        " new tile locks the board and wins you the match."
    ),
    Fault.MISSED_POINTS: _("The better slide scores %(points)s more points at once."),
    Fault.LEFT_MERGE: _(
        "You left your opponent %(points)s points for their next slide. After the better slide"
        " they could expect about %(instead)s."
    ),
    Fault.MISSED_SET_UP: _(
        "The better slide pays off by your next turn. Even after your opponent’s best reply, it"
        " leaves you about %(points)s points better off."
    ),
    Fault.CROWDED_BEHIND: _(
        "You were behind, so you would lose if the board locked. The better slide leaves more"
        " cells empty, which puts that off."
    ),
    Fault.OPEN_AHEAD: _(
        "With the higher score, you win when the board locks. The better slide leaves you ahead"
        " with fewer cells empty, which brings that nearer."
    ),
    Fault.WORSE_LATER: _(
        "No one merge explains it, but the better slide comes out ahead when the coach looks a few"
        " turns further."
    ),
}


class VersusReviewer(Reviewer):
    judge = JUDGE

    def explain(self, reason: Explanation) -> str:
        params = {key: intcomma(value) for key, value in reason.params.items()}
        return SENTENCES[Fault(reason.code)] % params

    def show(self, board: Cells, actions: Sequence[str]) -> ShownTurn:
        slid = slide(board, ACTIONS[actions[0]])
        return ShownTurn([str(SLIDES[actions[0]].in_log)], slid.cells, slid.points)
