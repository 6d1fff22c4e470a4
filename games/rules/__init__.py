"""The rules of 2048 as pure functions on frozen values: no Django, no I/O, no clock."""

from games.rules.board import Direction, is_locked, slide
from games.rules.hints import hint

__all__ = ["Direction", "hint", "is_locked", "slide"]
