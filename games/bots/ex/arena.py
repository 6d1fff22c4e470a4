"""Matches between two bots, with no clock and no database."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from importlib import import_module
from itertools import count, islice
from math import sqrt
from pathlib import Path
from random import Random
from traceback import extract_tb
from typing import NamedTuple, cast

from games.bots.ex import BOTS
from games.bots.ex.turn import Bot
from games.bots.ex.yardsticks import YARDSTICKS
from games.rules.ex.position import Position, deal
from games.rules.ex.shop import open_shop, with_latest_edition
from games.rules.ex.turns import apply, clocks_after
from games.rules.ex.views import UNTIMED, view_of
from games.rules.refusals import IllegalAction
from games.rules.seats import LoggedAction

MAX_TURNS = 400
SHOPS = ("any", "win", "no-win")
NAMED = BOTS | YARDSTICKS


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


def find(name: str) -> Entrant:
    """A level, a yardstick, or `module:callable` from the current folder or the Python path."""
    if name in NAMED:
        return Entrant(name, NAMED[name])
    module, _, attribute = name.partition(":")
    if not (module and attribute):
        raise BotError(f"No bot is called {name!r}. Use {', '.join(NAMED)} or module:callable.")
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
    return Entrant(name, cast(Bot, bot))


def deals(seed: str, shops: str = "any") -> Iterator[str]:
    """Seeds for matches, without end, that open the wanted kind of shop."""
    for number in count():
        dealt = with_latest_edition(f"{seed}/{number}")
        if shops == "any" or ("win" in open_shop(dealt)) == (shops == "win"):
            yield dealt


def series(a: Entrant, b: Entrant, games: int, seed: str, shops: str = "any") -> Iterator[float]:
    """What `a` scores in each game. Each deal is played twice, once from each seat."""
    seatings = ((dealt, seat) for dealt in deals(seed, shops) for seat in (0, 1))
    for dealt, seat in islice(seatings, games):
        yield outcome(play((b, a) if seat else (a, b), dealt), seat)


def outcome(position: Position, seat: int) -> float:
    winner = position.result.winner if position.result else None
    return 0.5 if winner is None else float(winner == seat)


def play(seats: tuple[Entrant, Entrant], seed: str, max_turns: int = MAX_TURNS) -> Position:
    """The last position of a match, which has no result if the turns ran out."""
    position, clocks = deal(seed), UNTIMED
    history: list[LoggedAction] = []
    rngs = Random(f"{seed}/bot/0"), Random(f"{seed}/bot/1")
    turn = 1
    while not position.result and turn <= max_turns:
        seat = position.turn
        name, bot = seats[seat]
        where = f"on turn {turn} of deal {seed}"
        try:
            actions = bot(view_of(position, seat, history, clocks), rngs[seat])
        except (Exception, SystemExit) as error:
            frame = extract_tb(error.__traceback__)[-1]
            raise BotError(
                f"{name} raised {error!r} {where}, at line {frame.lineno} of {frame.filename}."
            ) from error
        if not (isinstance(actions, (list, tuple)) and actions):
            raise BotError(
                f"{name} returned {actions!r} {where}. A bot returns a list of one or more"
                " actions, such as ['end']."
            )
        for action in actions:
            history.append(LoggedAction(seat, position.board, action))
            try:
                position = apply(position, action)
            except IllegalAction as error:
                raise BotError(f"{name} tried {action!r} {where}. {error}") from None
            clocks = clocks_after(clocks, seat, action)
            if position.result or position.turn != seat:
                turn += 1
                break
    return position
