"""Matches between two bots, with no clock and no database."""

import sys
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from importlib import import_module
from itertools import count, islice
from math import sqrt
from pathlib import Path
from random import Random
from traceback import extract_tb
from typing import Any, Generic, NamedTuple, TypeVar, cast

from games.rules.board import Cells, side_of
from games.rules.for_two import Position, Rules
from games.rules.refusals import IllegalAction
from games.rules.seats import SEATS, UNTIMED, LoggedAction

Bot = Callable[[Any, Random], list[str]]
"""Returns its next actions, given its seat's view. It is asked again while it is still on turn."""

_P = TypeVar("_P", bound=Position)


class BotError(Exception):
    """A bot can't be found, or broke the rules of the arena."""


class Entrant(NamedTuple):
    name: str
    bot: Bot


class Tally(NamedTuple):
    wins: int
    draws: int
    losses: int

    @classmethod
    def of(cls, outcomes: Iterable[float]) -> "Tally":
        counts = Counter(outcomes)
        return cls(counts[1], counts[0.5], counts[0])

    @property
    def games(self) -> int:
        return sum(self)

    @property
    def score(self) -> float:
        return (self.wins + self.draws / 2) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the score, which holds up near 0 and 1 too."""
        score, spread = self.score, 1.96**2 / self.games
        middle = (score + spread / 2) / (1 + spread)
        margin = sqrt(spread * (score * (1 - score) + spread / 4)) / (1 + spread)
        return max(0.0, middle - margin), min(1.0, middle + margin)


class Played(NamedTuple):
    """One game of a series."""

    score: float
    """1 if the series' first entrant won, 0.5 for a draw and 0 for a loss."""
    transcript: list[str]


class Arena(ABC, Generic[_P]):
    """A game subclasses this to name its bots and its rules."""

    rules: Rules[_P]
    bots: Mapping[str, Bot]
    """The practice bots, and the yardsticks: simple bots to measure others against."""
    example_action: str
    """For error messages."""
    max_turns: int
    """A match that reaches this many turns is a draw."""

    @abstractmethod
    def deal(self, seed: str) -> _P:
        """The opening position. The game decides which seat starts."""

    @abstractmethod
    def describe(self, position: _P) -> list[str]:
        """A position as lines of a transcript, which hides nothing."""

    def deals(self, seed: str, shops: str = "any") -> Iterator[str]:
        """An endless supply of seeds for matches."""
        if shops != "any":
            raise BotError("This game has no shop, so --shops doesn’t apply.")
        return (self.rules.new_seed(f"{seed}/{number}") for number in count())

    def find(self, name: str) -> Entrant:
        """A level, a yardstick, or `module:callable` from the current folder or Python's path."""
        if bot := self.bots.get(name.replace("-", "_")):
            return Entrant(name, bot)
        module, _, attribute = name.partition(":")
        if not (module and attribute):
            known = ", ".join(self.bots)
            raise BotError(f"No bot is called {name!r}. Use {known} or module:callable.")
        return Entrant(name, _imported(module, attribute))

    def series(
        self, a: Entrant, b: Entrant, games: int, seed: str, shops: str = "any"
    ) -> Iterator[Played]:
        """Each deal is played twice, once from each seat."""
        seatings = ((dealt, seat) for dealt in self.deals(seed, shops) for seat in SEATS)
        for dealt, seat in islice(seatings, games):
            transcript: list[str] = []
            end = self.play((b, a) if seat else (a, b), dealt, transcript=transcript)
            yield Played(outcome(end, seat), transcript)

    def play(
        self,
        seats: tuple[Entrant, Entrant],
        seed: str,
        max_turns: int | None = None,
        transcript: list[str] | None = None,
    ) -> _P:
        """The last position of a match, which has no result if the turns ran out."""
        position, clocks = self.deal(seed), UNTIMED
        history: list[LoggedAction] = []
        rngs = [Random(f"{seed}/bot/{seat}") for seat in SEATS]
        turns: list[tuple[_P, list[str]]] = []
        while not position.result and len(turns) < (max_turns or self.max_turns):
            seat, start, first_action = position.turn, position, len(history)
            name, where = seats[seat].name, f"on turn {len(turns) + 1} of deal {seed}"
            while not position.result and position.turn == seat:
                view = self.rules.view(position, seat, clocks, history)
                for action in self._ask(seats[seat], view, rngs[seat], where):
                    history.append(LoggedAction(seat, position.board, action))
                    try:
                        position = self.rules.apply(position, action)
                    except IllegalAction as error:
                        raise BotError(f"{name} tried {action!r} {where}. {error}") from None
                    clocks = self.rules.clocks_after(clocks, seat, action)
                    if position.result or position.turn != seat:
                        break
            turns.append((start, [logged.action for logged in history[first_action:]]))
        if transcript is not None:
            transcript += self._transcript(seats, seed, turns, position)
        return position

    def _ask(self, entrant: Entrant, view: object, rng: Random, where: str) -> Sequence[str]:
        name, bot = entrant
        try:
            actions = bot(view, rng)
        except (Exception, SystemExit) as error:
            frame = extract_tb(error.__traceback__)[-1]
            raise BotError(
                f"{name} raised {error!r} {where}, at line {frame.lineno} of {frame.filename}."
            ) from error
        if not (isinstance(actions, (list, tuple)) and actions):
            raise BotError(
                f"{name} returned {actions!r} {where}. A bot returns a list of one or more"
                f" actions, such as [{self.example_action!r}]."
            )
        return actions

    def _transcript(
        self, seats: tuple[Entrant, Entrant], seed: str, turns: list[tuple[_P, list[str]]], end: _P
    ) -> Iterator[str]:
        names = [f"{entrant.name} (seat {seat})" for seat, entrant in enumerate(seats)]
        yield f"Deal {seed}: {names[0]} against {names[1]}"
        for number, (start, actions) in enumerate(turns, 1):
            yield f"\nTurn {number}: {names[start.turn]}"
            yield from (f"  {line}" for line in self.describe(start))
            yield from (f"  > {action}" for action in actions)
        yield "\nEnd"
        yield from (f"  {line}" for line in self.describe(end))
        winner, reason = end.result or (None, "out of turns")
        yield f"Drawn: {reason}" if winner is None else f"Won by {names[winner]}: {reason}"


def at_random(view: Any, rng: Random) -> list[str]:
    """A bot for any game."""
    return [rng.choice(view.legal_actions())]


def outcome(position: Position, seat: int) -> float:
    """1 if the seat won, 0 if it lost, and otherwise 0.5."""
    winner = position.result.winner if position.result else None
    return 0.5 if winner is None else float(winner == seat)


def board_lines(cells: Cells) -> list[str]:
    side = side_of(cells)
    rows = (cells[start : start + side] for start in range(0, len(cells), side))
    return ["".join(f"{value or '.':>5}" for value in row) for row in rows]


def _imported(module: str, attribute: str) -> Bot:
    name = f"{module}:{attribute}"
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)  # An installed command doesn't look there by itself.
    try:
        bot: object = import_module(module)
        for part in attribute.split("."):
            bot = getattr(bot, part)
    except (Exception, SystemExit) as error:
        raise BotError(f"Can’t load {name}: {type(error).__name__}: {error}") from error
    if not callable(bot):
        raise BotError(f"{name} is not callable. A bot is a function of (view, rng).")
    return cast(Bot, bot)
