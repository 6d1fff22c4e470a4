"""Games played by bots, with no clock and no database."""

from games.bots.arena.duels import Arena, Tally, outcome
from games.bots.arena.entrants import Bot, Entrant, at_random
from games.bots.arena.transcripts import board_lines

__all__ = ["Arena", "Bot", "Entrant", "Tally", "at_random", "board_lines", "outcome"]
