"""The words of an EX-2048 review."""

from collections.abc import Sequence

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.bots.ex.review.judge import JUDGE
from games.bots.ex.review.reasons import Fault
from games.bots.review import Reason
from games.matches.ex.cards import card_chip
from games.matches.ex.words import CARD_WORDS, action_in_log
from games.matches.review import Reviewer, ShownTurn
from games.rules.board import Cells, slide
from games.rules.ex.actions import parse
from games.rules.ex.cards import CARDS
from games.rules.ex.targets import board_after

SENTENCES = {
    Fault.MISSED_WIN_CARD: "Your hand gave {energy} energy, enough to buy the Win card and win.",
    Fault.MISSED_LOCK: "You could have locked the board with the higher score, which wins at once.",
    Fault.LOCKED_BEHIND: (
        "You locked the board while behind by {points}. A lock ends the match, and the higher"
        " score wins."
    ),
    Fault.LOCKED_LEVEL: "You locked the board for a draw, when playing on gave you better chances.",
    Fault.MISSED_POINTS: "This hand could have scored {points} more points on the board.",
    Fault.LEFT_MERGE: (
        "You left your opponent {points} points for a single slide. The better turn leaves nothing"
        " to merge."
    ),
    Fault.LEFT_LARGER_MERGE: (
        "You left your opponent {points} points for a single slide. The better turn leaves only"
        " {instead}."
    ),
    Fault.LEFT_LATER_MERGE: (
        "You left a board on which two slides score {points} points. After the better turn they"
        " score {instead}."
    ),
    Fault.LEFT_MULTIPLY: (
        "Your opponent owned Multiply, and you left a board on which it sets up a merge worth"
        " {points} points."
    ),
    Fault.LEFT_LOCK: (
        "You ended the turn behind by {points}, on a board that your opponent’s cards could"
        " lock. The better turn makes that harder."
    ),
    Fault.CROWDED_BEHIND: (
        "You were behind on points, so a lock would lose. The better turn leaves more cells empty,"
        " which puts it off."
    ),
    Fault.OPEN_AHEAD: (
        "You were ahead on points, so a lock would win. The better turn leaves fewer cells empty,"
        " which brings it nearer."
    ),
    Fault.WORSE_BOARD: (
        "No one merge explains it, but the coach prefers the other board for the cards that each"
        " of you was likely to hold next."
    ),
    Fault.UNSPENT_ENERGY: (
        "You left {energy} energy unspent, and it is lost when the turn ends. It would have paid"
        " for “{better}”."
    ),
    Fault.UNPLAYED_ENERGY: (
        "You left energy unplayed in your hand, though it costs nothing to play. With it you had"
        " {energy} to spare, enough for “{better}”."
    ),
    Fault.ENERGY_SPENT_ON_PLAYS: (
        "The cards that you played used up energy that would have paid for “{better}”."
    ),
    Fault.MISSED_POINTS_CARD: "“{better}” scores at once, which was worth more than “{bought}”.",
    Fault.EARLY_POINTS_CARD: (
        "“{bought}” scores once, and then takes up a place in your hand each time it is drawn. It"
        " pays best just before a lock."
    ),
    Fault.SLOW_FOR_WIN_CARD: (
        "This shop sells the Win card, so 12 energy in one turn wins. “{better}” does more to get"
        " there than “{bought}”."
    ),
    Fault.NOT_FOR_THE_BOARD: (
        "This shop has no Win card, so points decide. “{better}” helps you to score on the board,"
        " while “{bought}” only gives energy."
    ),
    Fault.NEEDLESS_BUY: (
        "You were better off without “{bought}”. Each card that you add makes your other cards"
        " come up less often."
    ),
    Fault.WEAK_BUY: "For this shop and these decks, “{better}” was a better buy than “{bought}”.",
}


class ExReviewer(Reviewer):
    judge = JUDGE

    def explain(self, reason: Reason) -> str:
        cards = {key: reason.params[key] for key in ("bought", "better") if key in reason.params}
        names = {key: CARD_WORDS[card].name for key, card in cards.items()}
        return SENTENCES[Fault(reason.code)].format(**reason.params | names)

    def show(self, board: Cells, actions: Sequence[str]) -> ShownTurn:
        """The free cards make one step, since they take no thought."""
        free, steps = [], []
        for action in actions:
            verb, what, cells = parse(action)
            if verb == "play" and CARDS[what].is_free:
                free.append(card_chip(what))
            elif verb != "end":
                steps.append(action_in_log(action, tuple(board[cell] for cell in cells)))
            if verb == "slide":
                board = slide(board, what).cells
            elif cells:
                board = board_after(board, CARDS[what], cells)
        if free:
            steps.insert(0, format_html("Played {}", SafeString("".join(free))))
        if actions[-1] == "end" and not any(action.startswith("buy") for action in actions):
            steps.append("Bought nothing")
        return ShownTurn(steps, board)
