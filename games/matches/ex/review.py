"""The words of an EX-2048 review."""

from collections.abc import Sequence

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.bots.ex.review.judge import JUDGE
from games.bots.ex.review.outcome import Outcome
from games.bots.ex.review.reasons import Fault
from games.coach.reasons import Explanation
from games.matches.ex.cards import card_chips
from games.matches.ex.words import CARD_WORDS, action_in_log
from games.matches.review import Reviewer, ShownTurn
from games.rules.board import Cells
from games.rules.ex.actions import parse, tiles_in
from games.rules.ex.cards import CARDS

# No sentence needs a singular: wherever one counts points, there are at least two.
SENTENCES = {
    Fault.MISSED_WIN_CARD: _(
        "Your hand gave %(energy)s energy, enough to buy the Win card and win."
    ),
    Fault.MISSED_LOCK: _(
        "You could have locked the board with the higher score, which wins at once."
    ),
    Fault.LOCKED_BEHIND: _(
        "You locked the board while behind by %(points)s. A lock ends the match, and the higher"
        " score wins."
    ),
    Fault.LOCKED_LEVEL: _(
        "You locked the board for a draw, when playing on gave you better chances."
    ),
    Fault.MISSED_POINTS: _("Your cards and slides could have scored %(points)s more points."),
    Fault.LEFT_MERGE: _(
        "You left your opponent %(points)s points for a single slide. The better turn leaves"
        " nothing to merge."
    ),
    Fault.LEFT_LARGER_MERGE: _(
        "You left your opponent %(points)s points for a single slide. The better turn leaves only"
        " %(instead)s."
    ),
    Fault.LEFT_LATER_MERGE: _(
        "You left your opponent %(points)s points for two slides. After the better turn, two"
        " slides score %(instead)s."
    ),
    Fault.LEFT_MULTIPLY: _(
        "Your opponent owned Multiply, and you left a board on which it sets up a merge worth"
        " %(points)s points."
    ),
    Fault.LEFT_LOCK: _(
        "You ended the turn behind by %(points)s, on a board that your opponent had a chance to"
        " lock and so win. The better turn makes that harder."
    ),
    Fault.CROWDED_BEHIND: _(
        "You were behind, so you would lose if the board locked. The better turn leaves more cells"
        " empty, which puts that off."
    ),
    Fault.OPEN_AHEAD: _(
        "With the higher score, you win when the board locks. The better turn leaves you ahead"
        " with fewer cells empty, which brings that nearer."
    ),
    Fault.WORSE_BOARD: _(
        "No one merge explains it, but the coach prefers the other board for the cards that each"
        " of you was likely to hold next."
    ),
    # Translators: %(better)s and %(bought)s are the names of cards, here and in similar sentences.
    Fault.UNSPENT_ENERGY: _(
        "You left %(energy)s energy unspent, and it is lost when the turn ends. It would have paid"
        " for “%(better)s”."
    ),
    Fault.UNPLAYED_ENERGY: _(
        "You left energy unplayed in your hand, though it costs nothing to play. With it you had"
        " %(energy)s to spare, enough for “%(better)s”."
    ),
    Fault.ENERGY_SPENT_ON_PLAYS: _(
        "The cards that you played used up energy that would have paid for “%(better)s”."
    ),
    Fault.MISSED_POINTS_CARD: _(
        "“%(better)s” scores as soon as you buy it, and here those points were worth more than"
        " “%(bought)s”."
    ),
    Fault.EARLY_POINTS_CARD: _(
        "“%(bought)s” scores once, and then takes up a place in your hand each time it is drawn."
        " It pays best just before the board locks."
    ),
    Fault.SLOW_FOR_WIN_CARD: _(
        "This shop sells the Win card, so %(win)s energy in one turn wins. “%(better)s” does more"
        " to get there than “%(bought)s”."
    ),
    Fault.NOT_FOR_THE_BOARD: _(
        "This shop has no Win card, so points decide. “%(better)s” helps you to score on the"
        " board, while “%(bought)s” only gives energy."
    ),
    Fault.CLOCK_CARD: _(
        "“%(bought)s” only cuts your opponent’s time, and gives no points, moves or energy. The"
        " coach leaves the clocks out of account."
    ),
    Fault.DEAR_TO_PLAY: _(
        "“%(bought)s” costs %(energy)s energy each time you play it, which leaves little for the"
        " shop. “%(better)s” was the better buy."
    ),
    Fault.MORE_MOVES: _(
        "Tiles merge only when you slide, and each slide takes a move. Here the moves from"
        " “%(better)s” were worth more than “%(bought)s”."
    ),
    Fault.MORE_DRAWS: _(
        "“%(better)s” draws from your deck, so your other cards come up more often. Here that was"
        " worth more than “%(bought)s”."
    ),
    Fault.MORE_ENERGY: _(
        "“%(better)s” helps your later hands to pay for stronger cards. Here that was worth more"
        " than “%(bought)s”."
    ),
    Fault.MORE_POINTS: _(
        "“%(better)s” scores %(points)s points each time you play it. Here that was worth more"
        " than “%(bought)s”."
    ),
    Fault.SETS_UP_MERGES: _(
        "“%(better)s” can set up a merge of large tiles, and those score the most. Here that was"
        " worth more than “%(bought)s”."
    ),
    Fault.NEEDLESS_BUY: _(
        "You were better off without “%(bought)s”. Each card that you add makes your other cards"
        " come up less often."
    ),
    Fault.WEAK_BUY: _(
        "For this shop and these decks, “%(better)s” was a better buy than “%(bought)s”."
    ),
}


class ExReviewer(Reviewer):
    judge = JUDGE

    def explain(self, reason: Explanation) -> str:
        params = {
            key: CARD_WORDS[value].name if key in ("bought", "better") else intcomma(value)
            for key, value in reason.params.items()
        }
        return SENTENCES[Fault(reason.code)] % (params | {"win": CARDS["win"].price})

    def show(self, board: Cells, actions: Sequence[str]) -> ShownTurn:
        """All the free cards are shown as one step, since they need no decision."""
        free, steps, outcome = [], [], Outcome(board)
        for action in actions:
            verb, what, _cells = parse(action)
            if verb == "play" and CARDS[what].is_free:
                free.append(what)
            elif verb != "end":
                steps.append(action_in_log(action, tiles_in(action, outcome.board)))
            outcome = outcome.after(action)
        if free:
            chips = card_chips(tuple(sorted(free)))
            steps.insert(0, SafeString(escape(gettext("Played %(chips)s")) % {"chips": chips}))
        if actions[-1] == "end" and not outcome.bought:
            steps.append(gettext("Bought nothing"))
        return ShownTurn(steps, outcome.board, outcome.points)
