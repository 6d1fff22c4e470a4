"""Why somebody can't join a race, or a host's command isn't carried out."""

from enum import StrEnum, auto


class Refusal(StrEnum):
    UNKNOWN = auto()
    LAPSED = auto()
    FINISHED = auto()
    CLOSED = auto()
    FULL = auto()
    REMOVED = auto()
    NOBODY_IN = auto()
    UNDER_WAY = auto()


class Refused(Exception):
    def __init__(self, code: Refusal) -> None:
        self.code = code
