"""Solo games of Classic, played by a bot on seeded tiles."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from statistics import fmean, median
from time import perf_counter
from typing import NamedTuple, Self

from games.bots.arena.entrants import Bot, Entrant, Forfeit, at_random, one_game
from games.bots.arena.transcripts import board_lines
from games.coach import advice
from games.rules import runs
from games.rules.board import Cells, Direction, is_locked, legal_slides
from games.rules.terms import Terms

_TERMS = Terms(side=4)
_ACTIONS = {f"slide {way}": way for way in Direction}


class View(NamedTuple):
    """Unlike a player's page, it knows no coming tile."""

    board: Cells
    score: int
    moves_made: int

    def legal_actions(self) -> list[str]:
        return [f"slide {way}" for way in legal_slides(self.board)]


def coach(view: View, rng: Random) -> list[str]:
    return [f"slide {advice.weigh(view.board).best}"]


def greedy(view: View, rng: Random) -> list[str]:
    """Takes the most points on offer."""
    slides = legal_slides(view.board)
    return [f"slide {max(slides, key=lambda way: (slides[way].points, rng.random()))}"]


BOTS: dict[str, Bot] = {"coach": coach, "greedy": greedy, "random": at_random}


class Played(NamedTuple):
    end: runs.Position
    answer_seconds: list[float]
    """The time of each answer but the first, which includes starting up."""
    transcript: list[str]
    fault: str
    """Why a program forfeited the game, if it did."""


class Summary(NamedTuple):
    games: int
    mean: float
    median: float
    best: int
    reached: dict[int, int]
    """The games that reached each tile, beginning with the largest that all of them did."""
    ms_per_move: float | None
    forfeits: int

    @classmethod
    def of(cls, games: Sequence[Played]) -> Self:
        scores = [game.end.score for game in games]
        largest = [max(game.end.cells) for game in games]
        tiles = (
            2**rank for rank in range(min(largest).bit_length() - 1, max(largest).bit_length())
        )
        seconds = [seconds for game in games for seconds in game.answer_seconds]
        return cls(
            games=len(games),
            mean=round(fmean(scores), 1),
            median=median(scores),
            best=max(scores),
            reached={tile: sum(made >= tile for made in largest) for tile in tiles},
            ms_per_move=round(1000 * fmean(seconds), 3) if seconds else None,
            forfeits=sum(bool(game.fault) for game in games),
        )


def games(
    entrant: Entrant, count: int, seed: str, until: int | None = None, transcribe: bool = False
) -> list[Callable[[], Played]]:
    """A call for each game. Every bot gets the same tiles from the same seed."""
    return [partial(play, entrant, f"{seed}/{n}", until, transcribe) for n in range(count)]


def play(entrant: Entrant, seed: str, until: int | None = None, transcribe: bool = False) -> Played:
    """One game, which ends when the board locks or has the tile `until`."""
    position, rng = runs.opening(_TERMS, seed), Random(f"{seed}/bot")
    steps: list[runs.Step] = []
    seconds, fault = [], ""
    try:
        with one_game(entrant):
            while not _ending(position, until):
                view = View(position.cells, position.score, position.moves_made)
                where = f"on move {position.moves_made + 1} of deal {seed}"
                asked = perf_counter()
                actions = entrant.ask(view, rng, where, "slide left")
                seconds.append(perf_counter() - asked)
                for action in actions:
                    way = _ACTIONS.get(str(action))
                    step = runs.advance(position, way, _TERMS, seed) if way else None
                    if not step:
                        legal = ", ".join(view._replace(board=position.cells).legal_actions())
                        raise entrant.illegal(action, where, f"The legal actions were: {legal}.")
                    steps.append(step)
                    position = step.after
                    if _ending(position, until):
                        break
    except Forfeit as forfeit:
        fault = str(forfeit)
    transcript = []
    if transcribe:
        ending = f"Forfeited: {fault}" if fault else _ending(position, until)
        transcript = [f"Deal {seed}: {entrant.name}", *_moves(steps, position), ending]
    return Played(position, seconds[1:], transcript, fault)


def _ending(position: runs.Position, until: int | None) -> str:
    """Why the game is over, or nothing while it goes on."""
    if until and max(position.cells) >= until:
        return f"Reached {until}"
    return "Locked" if is_locked(position.cells) else ""


def _moves(steps: list[runs.Step], end: runs.Position) -> Iterator[str]:
    for step in steps:
        yield f"\nMove {step.after.moves_made}"
        yield from _described(step.before)
        yield f"  > slide {step.direction}"
    yield "\nEnd"
    yield from _described(end)


def _described(position: runs.Position) -> list[str]:
    return [f"  {line}" for line in (*board_lines(position.cells), f"Score: {position.score}")]
