"""Reviews of Versus matches, by Hard's search."""

from collections.abc import Sequence
from enum import StrEnum, auto
from math import log

from games.bots.review import Calibration, Judge, Mistake, Turn
from games.bots.versus.hard import chances
from games.bots.versus.search import POINTS, Search, best_reply
from games.coach.lines import pack
from games.coach.reasons import Explanation
from games.rules.board import Cells, Direction, is_locked, legal_slides, slide, with_tile
from games.rules.seats import LoggedAction, other
from games.rules.versus.turns import ACTIONS, Position, apply

_MOST_BOARDS = 1000
_LEAST_LOSS = 0.04
_HIGHEST_CHANCE = 0.995
"""The search assumes perfect play, so no chance that it gives is taken as higher than this."""
_NEW_TILES = {2: 0.9, 4: 0.1}


class Fault(StrEnum):
    """Stored reviews hold these values."""

    RISKED_LOCK = auto()
    MISSED_LOCK = auto()
    MISSED_POINTS = auto()
    LEFT_MERGE = auto()
    MISSED_SET_UP = auto()
    CROWDED_BEHIND = auto()
    OPEN_AHEAD = auto()
    WORSE_LATER = auto()


class VersusJudge(Judge[Position]):
    most_turns = 300
    calibrations = {
        "any": Calibration(slope=0.63, offset=0.11, early_slope=0.41, early_offset=-0.53)
    }
    apply = staticmethod(apply)

    def chance(self, turn: Turn[Position], history: Sequence[LoggedAction]) -> float:
        return self._chances(turn)[ACTIONS[turn.actions[0]]]

    def judge(
        self, turn: Turn[Position], history: Sequence[LoggedAction]
    ) -> tuple[float, Mistake | None]:
        board, lead, made = turn.position.board, _lead(turn.position), ACTIONS[turn.actions[0]]
        rated = self._chances(turn)
        better = max(rated, key=rated.__getitem__)
        if rated[better] - rated[made] < _LEAST_LOSS:
            return rated[made], None
        slides = list(turn.actions), [f"slide {better}"]
        reason = explain(board, lead, made, better)
        return rated[made], Mistake(board, lead, *slides, rated[better], reason, {})

    def checked_reason(self, mistake: Mistake) -> Explanation:
        made, better = ACTIONS[mistake.made[0]], ACTIONS[mistake.better[0]]
        return explain(mistake.board, mistake.lead, made, better)

    def _chances(self, turn: Turn[Position]) -> dict[Direction, float]:
        board, rated = turn.position.board, {}
        for way, raw in chances(board, _lead(turn.position), _MOST_BOARDS).items():
            if _lock_percent(slide(board, way).cells) == 100:
                rated[way] = round(raw, 1)
            else:
                bounded = min(_HIGHEST_CHANCE, max(1 - _HIGHEST_CHANCE, raw))
                rated[way] = self.calibrated(log(bounded / (1 - bounded)), turn)
        return rated


def explain(board: Cells, lead: int, made: Direction, better: Direction) -> Explanation:
    own, best = slide(board, made), slide(board, better)
    own_lock, best_lock = _lock_percent(own.cells), _lock_percent(best.cells)
    if lead + own.points < 0 and own_lock > best_lock:
        return Explanation(Fault.RISKED_LOCK, {"percent": own_lock, "points": -lead - own.points})
    if lead + best.points > 0 and best_lock > own_lock:
        return Explanation(Fault.MISSED_LOCK, {"percent": best_lock, "points": lead + best.points})

    # Compare the points that the player missed with those left to the opponent. Only the larger
    # of the two can explain the mistake.
    missed = best.points - own.points
    left, instead = _reply_before_new_tile(own.cells), round(best_reply(pack(best.cells)))
    # The new tile may spoil the merge that was left, so count on the lower figure.
    spared = min(left, round(best_reply(pack(own.cells)))) - instead
    if spared > max(abs(missed), 1):
        return Explanation(Fault.LEFT_MERGE, {"points": left, "instead": instead})
    if missed > max(0, -spared):
        return Explanation(Fault.MISSED_POINTS, {"points": missed})
    three_ahead = Search(POINTS).values(board, 0, 3)
    if (later := round(three_ahead[better] - three_ahead[made])) > 1:
        return Explanation(Fault.MISSED_SET_UP, {"points": later})
    room = {"empty": own.cells.count(0), "instead": best.cells.count(0)}
    if lead + own.points < 0 and room["empty"] < room["instead"]:
        return Explanation(Fault.CROWDED_BEHIND, room)
    if lead + best.points > 0 and room["empty"] > room["instead"]:
        return Explanation(Fault.OPEN_AHEAD, room)
    return Explanation(Fault.WORSE_LATER, {})


def _lead(position: Position) -> int:
    """Both scores follow from the slides, which everyone has seen."""
    return position.scores[position.turn] - position.scores[other(position.turn)]


def _lock_percent(slid: Cells) -> int:
    """The chance that the new tile locks the board."""
    if slid.count(0) != 1:
        return 0
    locks = (p for tile, p in _NEW_TILES.items() if is_locked(with_tile(slid, slid.index(0), tile)))
    return round(100 * sum(locks))


def _reply_before_new_tile(slid: Cells) -> int:
    """The points of the best slide on the board as it stands."""
    return max((slide(slid, way).points for way in legal_slides(slid)), default=0)


JUDGE = VersusJudge()
