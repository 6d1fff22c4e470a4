"""The words of a Versus review."""

from collections.abc import Sequence

from games.bots.review import Reason
from games.bots.versus.review import JUDGE, Fault
from games.matches.review import Reviewer, ShownTurn
from games.rules.board import Cells, slide
from games.rules.versus.turns import ACTIONS

SENTENCES = {
    Fault.RISKED_LOCK: (
        "This slide left you {points} points behind, with a {percent}% chance that the new tile"
        " would lock the board and end the match."
    ),
    Fault.MISSED_LOCK: (
        "The better slide leaves you {points} points ahead, with a {percent}% chance that the new"
        " tile locks the board and wins you the match."
    ),
    Fault.MISSED_POINTS: "The better slide scores {points} more points at once.",
    Fault.LEFT_MERGE: (
        "You left your opponent {points} points for their next slide. After the better slide they"
        " could expect about {instead}."
    ),
    Fault.MISSED_SET_UP: (
        "The better slide pays off on your next turn. Even after your opponent’s best reply, it"
        " leaves you about {points} points better off."
    ),
    Fault.CROWDED_BEHIND: (
        "You were behind, so a lock would lose. The better slide leaves more cells empty, which"
        " puts it off."
    ),
    Fault.OPEN_AHEAD: (
        "You were ahead, so a lock would win. The better slide leaves fewer cells empty, which"
        " brings it nearer."
    ),
    Fault.WORSE_LATER: (
        "No one merge explains it, but the better slide wins more often when the coach plays both"
        " out for a few more turns."
    ),
}

_SLIDES = {"up": "Slid up", "right": "Slid right", "down": "Slid down", "left": "Slid left"}


class VersusReviewer(Reviewer):
    judge = JUDGE

    def explain(self, reason: Reason) -> str:
        return SENTENCES[Fault(reason.code)].format(**reason.params)

    def show(self, board: Cells, actions: Sequence[str]) -> ShownTurn:
        direction = ACTIONS[actions[0]]
        return ShownTurn([_SLIDES[direction]], slide(board, direction).cells)
