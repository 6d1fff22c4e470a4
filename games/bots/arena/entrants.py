"""Finding a bot by its name, asking it for actions, and what follows when it fails."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random
from reprlib import Repr
from traceback import extract_tb
from typing import Any, NamedTuple, cast

from games.bots.arena.programs import TIME_LIMIT, Program, ProgramFault

Bot = Callable[[Any, Random], list[str]]
"""Returns its next actions, given its seat's view. It is asked again while it is still on turn."""

_SHORT = Repr()
_SHORT.maxstring = 60


class BotError(Exception):
    """A bot can't be found, or a function broke the rules of the arena. It stops the series."""


class Forfeit(Exception):
    """A program broke the rules of the arena. It loses this game, and the series goes on."""


class Entrant(NamedTuple):
    name: str
    bot: Bot

    @property
    def is_program(self) -> bool:
        return isinstance(self.bot, Program)

    def ask(self, view: object, rng: Random, where: str, example: str) -> Sequence[str]:
        """`where` and the `example` of an action are for error messages."""
        try:
            actions = self.bot(view, rng)
        except ProgramFault as fault:
            raise Forfeit(f"{self.name} {fault} {where}.") from None
        except (Exception, SystemExit) as error:
            frame = extract_tb(error.__traceback__)[-1]
            raise BotError(
                f"{self.name} raised {error!r} {where}, at line {frame.lineno} of {frame.filename}."
            ) from error
        if not (isinstance(actions, (list, tuple)) and actions):
            raise BotError(
                f"{self.name} returned {actions!r} {where}. A bot returns a list of one or more"
                f" actions, such as [{example!r}]."
            )
        return actions

    def illegal(self, action: object, where: str, why: object) -> BotError | Forfeit:
        message = f"{self.name} tried {_SHORT.repr(action)} {where}. {why}"
        return Forfeit(message) if self.is_program else BotError(message)


def find(name: str, built_in: Mapping[str, Bot], time_limit: float = TIME_LIMIT) -> Entrant:
    """A built-in bot, `exec:COMMAND`, or `module:callable` from this folder or Python's path."""
    if bot := built_in.get(name.replace("-", "_")):
        return Entrant(name, bot)
    prefix, _, rest = name.partition(":")
    if not (prefix and rest.strip()):
        known = ", ".join(built_in)
        raise BotError(f"No bot is called {name!r}. Use {known}, module:callable or exec:COMMAND.")
    if prefix == "exec":
        return Entrant(name, Program(rest, time_limit))
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)  # An installed command doesn't look there by itself.
    _imported(name)
    # Other processes are sent the name, because not every callable can be pickled.
    return Entrant(name, partial(_call_imported, name))


@contextmanager
def one_game(*entrants: Entrant) -> Iterator[None]:
    """Programs are stopped afterwards, so no game depends on the one before it."""
    with ExitStack() as stack:
        for _, bot in entrants:
            if isinstance(bot, Program):
                stack.callback(bot.stop)
        yield


def at_random(view: Any, rng: Random) -> list[str]:
    """A bot for any game."""
    return [rng.choice(view.legal_actions())]


def _call_imported(name: str, view: object, rng: Random) -> list[str]:
    return _imported(name)(view, rng)


def _imported(name: str) -> Bot:
    module, _, attribute = name.partition(":")
    try:
        bot: object = import_module(module)
        for part in attribute.split("."):
            bot = getattr(bot, part)
    except (Exception, SystemExit) as error:
        raise BotError(f"Can’t load {name}: {type(error).__name__}: {error}") from error
    if not callable(bot):
        raise BotError(f"{name} is not callable. A bot is a function of (view, rng).")
    return cast(Bot, bot)
