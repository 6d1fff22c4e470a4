"""How the rules of any game say no: with a code and its parameters, never with a sentence."""

from typing import NamedTuple


class Refusal(NamedTuple):
    code: str
    params: tuple[tuple[str, str | int], ...] = ()
    """Pairs rather than a dict, so that a refusal can be part of a cache's key."""


def refusal(code: str, **params: str | int) -> Refusal:
    return Refusal(code, tuple(params.items()))


MATCH_OVER = refusal("match_over")
NOT_YOUR_TURN = refusal("not_your_turn")
WATCHING = refusal("watching")


class IllegalAction(Exception):
    """An action was refused. `code` and `params` say why."""

    def __init__(self, code: str, **params: str | int) -> None:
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
