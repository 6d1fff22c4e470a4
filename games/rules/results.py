"""How a match for two ends, in every game."""

from enum import StrEnum
from typing import NamedTuple


class Reason(StrEnum):
    # A game's rules decide these.
    LOCKED = "locked"
    WIN_CARD = "win_card"

    # The match decides these, in the same way for every game.
    TIMEOUT = "timeout"
    RESIGNED = "resigned"
    LEFT = "left"
    """The loser was disconnected for a minute, and the winner claimed the match."""
    TOO_LONG = "too_long"
    """The match reached its limit of actions, and the scores decided it."""

    # These leave no winner and no scores.
    CALLED_OFF = "called_off"
    LAPSED = "lapsed"
    """A player never opened the match."""
    IDLE = "idle"
    """A player made no first action."""
    ABANDONED = "abandoned"
    """A practice match stayed paused for too long."""

    @property
    def broad(self) -> "Reason":
        """The reason as histories and exports give it, without saying that a player was away."""
        return _BROAD.get(self, self)


_BROAD = {
    Reason.LEFT: Reason.RESIGNED,
    Reason.LAPSED: Reason.CALLED_OFF,
    Reason.IDLE: Reason.CALLED_OFF,
    Reason.ABANDONED: Reason.CALLED_OFF,
}


class Result(NamedTuple):
    winner: int | None
    """A seat. None for a draw, or for a match that was called off."""
    reason: Reason

    @property
    def is_called_off(self) -> bool:
        return self.reason.broad is Reason.CALLED_OFF


def leader(first_score: int, second_score: int) -> int | None:
    """The seat with the higher score, or None if they are level."""
    return None if first_score == second_score else int(second_score > first_score)
