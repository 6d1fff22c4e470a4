"""A row of coloured squares that shows how an attempt neared its goal, but no tile or move."""

from games.rules import runs
from games.rules.terms import Terms

_SQUARES = 8
_THIRDS = "🟦🟨🟧"
_MET, _UNUSED = "🟩", "⬜"


def picture_of(letters: str, terms: Terms, seed: str) -> str:
    """Each square is an eighth of the move limit, coloured by the progress made by its end."""
    assert terms.goal
    squares = [_UNUSED] * _SQUARES
    for step in runs.replay(letters, terms, seed):
        thirds = 3 * runs.progress(step.after, terms) // terms.goal.target
        square = _MET if thirds >= 3 else _THIRDS[thirds]
        # With a limit of fewer moves than there are squares, one move fills several.
        first = (step.after.moves_made - 1) * _SQUARES // terms.limit
        after_last = max(first + 1, step.after.moves_made * _SQUARES // terms.limit)
        squares[first:after_last] = square * (after_last - first)
    return "".join(squares)
