"""A game in a line or two, for a page's title and a link's preview."""

from typing import NamedTuple

from games.matches import registry
from games.matches.models import Match
from games.races import access as races
from games.solo.models import Ending, Mode, Run
from games.solo.words import goal_label


class Preview(NamedTuple):
    title: str
    description: str


def of_run(run: Run) -> Preview:
    moves = "1 move" if run.moves_made == 1 else f"{run.moves_made:,} moves"
    if run.mode == Mode.RACE:
        title = f"{races.name_in(run)} scored {run.score:,} in a race"
        return Preview(title, f"Largest tile {max(run.cells)}, in {moves}.")
    if run.is_endless:
        title, tile = f"{run.player} scored {run.score:,} in {run}", max(run.cells)
        if run.counts:
            return Preview(title, f"Largest tile {tile}, in {moves}.")
        return Preview(title, f"Largest tile {tile}, in {moves}, with undo.")
    assert run.terms.goal
    goal = goal_label(run.terms.goal)
    if run.ending == Ending.CLEARED:
        return Preview(f"{run.player} cleared {run}", f"{goal} in {moves}: {run.stars} of 3 stars.")
    return Preview(f"{run.player} played {run}", f"{goal}: not cleared, after {moves}.")


def of_withheld_run(run: Run) -> Preview:
    """It says nothing of how the run went."""
    return Preview(
        f"{run.player} played {run}", "The replay opens once this board can no longer count."
    )


def of_match(match: Match) -> Preview:
    one, other = seats = list(match.seats.all())
    if one.score is None:
        result = "Called off."
    else:
        verdict = "A draw" if match.winner is None else f"{seats[match.winner]} won"
        result = f"{verdict}. {match.get_reason_display()} at {one.score:,}–{other.score:,}."
    return Preview(f"{one} against {other} in {registry.get(match.game).name}", result)
