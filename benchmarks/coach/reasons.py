"""How many of the moves that the coach flags get no plain reason.

    .venv/bin/python -m benchmarks.coach.reasons [GAMES]

Each kind of player plays GAMES endless games on each size of board, and each is reviewed.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import product

from games.coach.lines import pack
from games.coach.review import Moment, costliest
from games.coach.rounds.evaluator import evaluator_for
from games.coach.rounds.players import Style, strategy_for
from games.rules import runs
from games.rules.goals import Goal, GoalKind
from games.rules.terms import Terms
from tests.coach.in_process import review

_MOST_MOVES = 700
_STYLES = (
    Style.GOOD,
    Style.GOOD_WITH_SLIPS,
    Style.CORNER,
    Style.HINT,
    Style.CIRCLE,
    Style.RANDOM,
)
_GAMES = {"4×4": Terms(4), "5×5": Terms(5)}
_ENDLESS_AIM = Goal(GoalKind.TILE, tile=131072)


def play(style: Style, game: int, terms: Terms, seed: str) -> str:
    evaluator = evaluator_for(terms.side, _ENDLESS_AIM)
    choose = strategy_for(style, evaluator, game)
    position, letters = runs.opening(terms, seed), ""
    while len(letters) < _MOST_MOVES and not runs.outcome(position, terms):
        board = pack(position.cells)
        direction = choose(board, evaluator.moves(board, 0))[0]
        step = runs.advance(position, direction, terms, seed)
        assert step
        position, letters = step.after, letters + direction[0]
    return letters


def flagged(games: range) -> Iterator[tuple[str, Style, Moment]]:
    """The moments that the reviews show, each with its size of board and kind of player."""
    for (kind, terms), style, game in product(_GAMES.items(), _STYLES, games):
        seed = f"reasons/{kind}/{style}/{game}"
        summary, moments = review(play(style, game, terms, seed), terms, seed)
        for moment in costliest(moments, summary.lost_at):
            yield kind, style, moment


def main(games: int) -> None:
    shown: Counter[str] = Counter()
    unexplained: Counter[str] = Counter()
    for kind, style, moment in flagged(range(games)):
        shown.update([kind, style, "all"])
        if moment.reason is None:
            unexplained.update([kind, style, "all"])
    for group in (*_GAMES, *_STYLES, "all"):
        sys.stdout.write(f"{group:16} {unexplained[group]:3} of {shown[group]:3} have no reason\n")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 6)
