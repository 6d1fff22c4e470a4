"""The coach's opinion of a position in a round or a daily. It never sees a coming tile."""

from games.coach.advice import Figure, Opinion
from games.coach.engine.bitboards import DIRECTIONS
from games.coach.rounds.batched.batches import Batch
from games.coach.rounds.batched.search import CLEARED, Tiles, move_values
from games.rules import runs
from games.rules.board import Direction, legal_slides, slide, with_tile
from games.rules.bounds import may_meet_goal
from games.rules.terms import Terms

_EVERY_TILE = Tiles(25, has_fours=True)
_LAST_MOVES = 3
_CROWDED = 4


def weigh_for_goal(position: runs.Position, terms: Terms) -> Opinion:
    """Each legal move, by how near it leads to the goal within the moves that are left."""
    searched = move_values(Batch.of([position], terms), _plies(position, terms))[:, 0].tolist()
    legal = legal_slides(position.cells)
    values = {way: value for way, value in zip(DIRECTIONS, searched, strict=True) if way in legal}
    for way in values:
        if not leaves_enough(position, way, terms):
            values[way] -= 3 * CLEARED
    return Opinion(Figure.GOAL, values)


def _plies(position: runs.Position, terms: Terms) -> tuple[Tiles, ...]:
    if terms.limit - position.moves_made <= _LAST_MOVES:
        # The whole ending is searched, so the best move is exactly the likeliest to clear.
        return (_EVERY_TILE,) * (_LAST_MOVES - 1)
    if position.cells.count(0) <= _CROWDED:
        # Few tiles can come, which leaves time to look one move further for a lock.
        return _EVERY_TILE, Tiles(3), Tiles(2), Tiles(2)
    return Tiles(10, has_fours=True), Tiles(4), Tiles(3)


def play(terms: Terms, seed: str) -> str:
    """The coach's own game, as letters. Like a player, it sees each tile only when it comes."""
    position, moves = runs.opening(terms, seed), []
    while not runs.outcome(position, terms):
        best = weigh_for_goal(position, terms).best
        step = best and runs.advance(position, best, terms, seed)
        assert step
        moves.append(step.direction)
        position = step.after
    return runs.to_letters(moves)


def after_slide(position: runs.Position, direction: Direction, terms: Terms) -> runs.Position:
    """The position that a move leaves before its new tile."""
    assert terms.goal
    slid = slide(position.cells, direction)
    tally = position.tally + terms.goal.tally(slid.fusions)
    return runs.Position(slid.cells, position.score + slid.points, position.moves_made + 1, tally)


def clears(position: runs.Position, direction: Direction, terms: Terms) -> bool:
    return runs.outcome(after_slide(position, direction, terms), terms) is runs.Outcome.CLEARED


def leaves_enough(position: runs.Position, direction: Direction, terms: Terms) -> bool:
    """False if counting the tiles and the moves shows that this move loses, whatever comes."""
    slid = after_slide(position, direction, terms)
    dealt = (slid._replace(cells=with_tile(slid.cells, slid.cells.index(0), new)) for new in (2, 4))
    return any(
        runs.outcome(after, terms) is runs.Outcome.CLEARED
        or (after.moves_made < terms.limit and may_meet_goal(after, terms))
        for after in dealt
    )
