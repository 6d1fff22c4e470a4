"""Why a board isn't dealt or a command isn't carried out. The views put these into words."""

from enum import Enum, auto


class Refusal(Enum):
    # The board isn't open to this player.
    NO_SUCH_BOARD = auto()
    STAFF_ONLY = auto()
    ROUND_LOCKED = auto()
    DAY_TO_COME = auto()
    DAY_OVER = auto()
    DAY_STILL_COUNTS = auto()
    NOT_YOURS = auto()
    OTHER_PLAYER = auto()
    STILL_PLAYED = auto()
    NO_MOMENT_CHOSEN = auto()
    NO_SUCH_MOMENT = auto()
    # The command doesn't fit the run.
    BAD_TICKET = auto()
    RUN_OVER = auto()
    TIME_UP = auto()
    NO_UNDO = auto()
    AT_ORIGIN = auto()
    NO_WIN = auto()
    NO_RESTART = auto()
    # The page was behind, and gets the board as it stands.
    MOVED_ON = auto()
    BOARD_CHANGED = auto()
    SECOND_ATTEMPT = auto()


class Refused(Exception):
    def __init__(self, code: Refusal, **params: object) -> None:
        self.code = code
        self.params = params
