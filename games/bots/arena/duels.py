"""Matches between two bots."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import count, islice
from math import sqrt
from random import Random
from typing import Generic, NamedTuple, TypeVar

from games.bots.arena.entrants import Bot, BotError, Entrant, Forfeit, find, one_game
from games.bots.arena.programs import TIME_LIMIT
from games.rules.for_two import Position, Rules
from games.rules.refusals import IllegalAction
from games.rules.results import Reason
from games.rules.seats import SEATS, UNTIMED, LoggedAction, other

_P = TypeVar("_P", bound=Position)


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
    fault: str
    """Why a program forfeited the game, if one did."""


class _Match(NamedTuple, Generic[_P]):
    turns: list[tuple[_P, list[str]]]
    """The position at the start of each turn, and the turn's actions."""
    end: _P
    fault: str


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

    def find(self, name: str, time_limit: float = TIME_LIMIT) -> Entrant:
        return find(name, self.bots, time_limit)

    def games(
        self, a: Entrant, b: Entrant, games: int, seed: str, shops: str = "any"
    ) -> list[Callable[[], Played]]:
        """A call for each game. Each deal is played twice, once from each seat."""
        seatings = ((dealt, seat) for dealt in self.deals(seed, shops) for seat in SEATS)
        return [partial(self._game, a, b, *seating) for seating in islice(seatings, games)]

    def series(
        self, a: Entrant, b: Entrant, games: int, seed: str, shops: str = "any"
    ) -> Iterator[Played]:
        return (game() for game in self.games(a, b, games, seed, shops))

    def play(self, seats: tuple[Entrant, Entrant], seed: str, max_turns: int | None = None) -> _P:
        """The last position of a match, which has no result if the turns ran out."""
        return self._match(seats, seed, max_turns or self.max_turns).end

    def _game(self, a: Entrant, b: Entrant, seed: str, seat_of_a: int) -> Played:
        seats = (b, a) if seat_of_a else (a, b)
        match = self._match(seats, seed, self.max_turns)
        transcript = list(self._transcript(seats, seed, match))
        return Played(outcome(match.end, seat_of_a), transcript, match.fault)

    def _match(self, seats: tuple[Entrant, Entrant], seed: str, max_turns: int) -> _Match[_P]:
        position, clocks, fault = self.deal(seed), UNTIMED, ""
        history: list[LoggedAction] = []
        rngs = [Random(f"{seed}/bot/{seat}") for seat in SEATS]
        turns: list[tuple[_P, list[str]]] = []
        with one_game(*seats):
            while not position.result and len(turns) < max_turns:
                seat, start, first_action = position.turn, position, len(history)
                entrant, where = seats[seat], f"on turn {len(turns) + 1} of deal {seed}"
                try:
                    while not position.result and position.turn == seat:
                        view = self.rules.view(position, seat, clocks, history)
                        for action in entrant.ask(view, rngs[seat], where, self.example_action):
                            logged = LoggedAction(seat, position.board, action)
                            position = self._apply(position, action, entrant, where)
                            history.append(logged)
                            clocks = self.rules.clocks_after(clocks, seat, action)
                            if position.result or position.turn != seat:
                                break
                except Forfeit as forfeit:
                    fault = str(forfeit)
                    position = self.rules.finish(position, Reason.RESIGNED, other(seat))
                turns.append((start, [logged.action for logged in history[first_action:]]))
        return _Match(turns, position, fault)

    def _apply(self, position: _P, action: str, entrant: Entrant, where: str) -> _P:
        try:
            return self.rules.apply(position, action)
        except IllegalAction as error:
            raise entrant.illegal(action, where, error) from None

    def _transcript(
        self, seats: tuple[Entrant, Entrant], seed: str, match: _Match[_P]
    ) -> Iterator[str]:
        names = [f"{entrant.name} (seat {seat})" for seat, entrant in enumerate(seats)]
        yield f"Deal {seed}: {names[0]} against {names[1]}"
        for number, (start, actions) in enumerate(match.turns, 1):
            yield f"\nTurn {number}: {names[start.turn]}"
            yield from (f"  {line}" for line in self.describe(start))
            yield from (f"  > {action}" for action in actions)
        yield "\nEnd"
        yield from (f"  {line}" for line in self.describe(match.end))
        winner, reason = match.end.result or (None, "out of turns")
        why = match.fault or reason
        yield f"Drawn: {why}" if winner is None else f"Won by {names[winner]}: {why}"


def outcome(position: Position, seat: int) -> float:
    """1 if the seat won, 0 if it lost, and otherwise 0.5."""
    winner = position.result.winner if position.result else None
    return 0.5 if winner is None else float(winner == seat)
