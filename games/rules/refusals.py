"""How every game says no: with a code and its parameters, never with a sentence.

Each app turns its codes into sentences when it shows them, in the reader's language.
"""

from typing import NamedTuple


class Refusal(NamedTuple):
    """Why something can't be done. A page shows it, for example, on a disabled button."""

    code: str
    params: tuple[tuple[str, object], ...] = ()
    """Pairs rather than a dict, so that a refusal can be part of a cache's key."""


def refusal(code: str, **params: object) -> Refusal:
    return Refusal(code, tuple(params.items()))


MATCH_OVER = refusal("match_over")
NOT_YOUR_TURN = refusal("not_your_turn")
WATCHING = refusal("watching")


class Refused(Exception):
    """Raised when something is tried that can't be done. `code` and `params` say why."""

    def __init__(self, code: str, **params: object) -> None:
        super().__init__(code)
        self.code, self.params = code, params

    @property
    def refusal(self) -> Refusal:
        return refusal(self.code, **self.params)

    def __str__(self) -> str:
        """For logs and programs: `Not enough energy to buy (price=7, energy=2).`"""
        details = ", ".join(f"{name}={value}" for name, value in self.params.items())
        words = self.code.replace("_", " ").capitalize()
        return f"{words} ({details})." if details else f"{words}."


class IllegalAction(Refused):
    """The rules of a game for two don't allow an action."""
