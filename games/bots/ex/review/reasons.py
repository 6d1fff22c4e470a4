"""Why one turn is worse than another, as a code with parameters. Each states facts of the two."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum, auto

from games.bots.ex.hard.evaluator import Basket, Evaluator
from games.bots.ex.hard.threats import Threats
from games.bots.ex.review.decision import Decision
from games.bots.ex.search import Line
from games.bots.review import Reason
from games.rules.ex.cards import CARDS, Card, Family

_LIKELIER_LOCK = 0.1


class Fault(StrEnum):
    """Stored reviews hold these values."""

    MISSED_WIN_CARD = auto()
    MISSED_LOCK = auto()
    LOCKED_BEHIND = auto()
    LOCKED_LEVEL = auto()

    MISSED_POINTS = auto()
    LEFT_MERGE = auto()
    LEFT_LARGER_MERGE = auto()
    LEFT_LATER_MERGE = auto()
    LEFT_MULTIPLY = auto()
    LEFT_LOCK = auto()
    CROWDED_BEHIND = auto()
    OPEN_AHEAD = auto()
    WORSE_BOARD = auto()

    UNSPENT_ENERGY = auto()
    UNPLAYED_ENERGY = auto()
    ENERGY_SPENT_ON_PLAYS = auto()
    MISSED_POINTS_CARD = auto()
    EARLY_POINTS_CARD = auto()
    SLOW_FOR_WIN_CARD = auto()
    NOT_FOR_THE_BOARD = auto()
    CLOCK_CARD = auto()
    DEAR_TO_PLAY = auto()
    MORE_MOVES = auto()
    MORE_DRAWS = auto()
    MORE_ENERGY = auto()
    MORE_POINTS = auto()
    SETS_UP_MERGES = auto()
    NEEDLESS_BUY = auto()
    WEAK_BUY = auto()


def for_lock(margin: int) -> Reason:
    if margin:
        return Reason(Fault.LOCKED_BEHIND, {"points": -margin})
    return Reason(Fault.LOCKED_LEVEL, {})


def on_board(decision: Decision, evaluator: Evaluator, better: Line) -> Reason | None:
    made, view = decision.line, decision.view
    left, instead = Threats(made.grid), Threats(better.grid)
    room = {"empty": made.empty, "instead": better.empty}
    risk = left.lock(evaluator.other) - instead.lock(evaluator.other)
    if decision.margin < 0 and risk > _LIKELIER_LOCK:
        return Reason(Fault.LEFT_LOCK, {"points": -decision.margin})

    # Each with roughly the points that it costs, and the dearest is told.
    found: list[tuple[float, Reason]] = []
    if (missed := better.points - made.points) > 0:
        found.append((missed, Reason(Fault.MISSED_POINTS, {"points": missed})))
    moves = evaluator.other.moves
    if left.one > instead.one:
        code = Fault.LEFT_LARGER_MERGE if instead.one else Fault.LEFT_MERGE
        reason = Reason(code, {"points": left.one, "instead": instead.one})
        found.append((moves[1] * (left.one - instead.one), reason))
    elif left.two > instead.two:
        reason = Reason(Fault.LEFT_LATER_MERGE, {"points": left.two, "instead": instead.two})
        found.append((moves[2] * (left.two - instead.two), reason))
    if view.owned[view.off_turn]["multiply"] and made.near > max(left.one, instead.doubled_one):
        cost = moves[1] * evaluator.other.multiply * (made.near - instead.doubled_one)
        found.append((cost, Reason(Fault.LEFT_MULTIPLY, {"points": made.near})))
    if decision.margin < 0 and made.empty < min(4, better.empty):
        found.append((5, Reason(Fault.CROWDED_BEHIND, room)))
    if decision.margin + missed > 0 and better.empty < min(4, made.empty):
        found.append((5, Reason(Fault.OPEN_AHEAD, room)))
    return max(found, key=lambda each: each[0])[1] if found else None


def in_shop(decision: Decision, better: Basket) -> Reason | None:
    made = decision.basket
    wanted = _dearest(Counter(better) - Counter(made))
    bought = _dearest(Counter(made) - Counter(better))
    unspent = decision.line.energy - sum(CARDS[card].price for card in made)
    if wanted and wanted.price <= unspent:
        is_in_hand = any(CARDS[card].energy for card in decision.unplayed)
        code = Fault.UNPLAYED_ENERGY if is_in_hand else Fault.UNSPENT_ENERGY
        return Reason(code, {"energy": unspent, "better": wanted.id})
    if not bought:
        return Reason(Fault.ENERGY_SPENT_ON_PLAYS, {"better": wanted.id}) if wanted else None
    if bought.points_bought and not (wanted and wanted.points_bought):
        return Reason(Fault.EARLY_POINTS_CARD, {"bought": bought.id})
    if bought.clock_cut:
        return Reason(Fault.CLOCK_CARD, {"bought": bought.id})
    if not wanted:
        return Reason(Fault.NEEDLESS_BUY, {"bought": bought.id})
    code, figures = _weakness(bought, wanted, is_race=decision.view.shop["win"] > 0)
    return Reason(code, {"bought": bought.id, "better": wanted.id, **figures})


def _weakness(bought: Card, wanted: Card, *, is_race: bool) -> tuple[Fault, dict[str, int]]:
    """The first of these that holds. Each names something that sets the two cards apart."""
    is_faster = wanted.energy + wanted.draws > bought.energy + bought.draws
    works_on_board = wanted.moves or wanted.family in (Family.TILE, Family.TRICK)
    only_pays = bought.family is Family.ENERGY
    cost = bought.cost or 0
    differences: list[tuple[object, Fault, dict[str, int]]] = [
        (wanted.points_bought, Fault.MISSED_POINTS_CARD, {}),
        (is_race and is_faster, Fault.SLOW_FOR_WIN_CARD, {}),
        (not is_race and works_on_board and only_pays, Fault.NOT_FOR_THE_BOARD, {}),
        (cost > max(1, wanted.cost or 0), Fault.DEAR_TO_PLAY, {"energy": cost}),
        (wanted.moves > bought.moves, Fault.MORE_MOVES, {}),
        (wanted.draws > bought.draws, Fault.MORE_DRAWS, {}),
        (wanted.energy > bought.energy, Fault.MORE_ENERGY, {}),
        (wanted.points > bought.points, Fault.MORE_POINTS, {"points": wanted.points}),
        (wanted.id in ("multiply", "swap"), Fault.SETS_UP_MERGES, {}),
    ]
    found = ((code, figures) for holds, code, figures in differences if holds)
    return next(found, (Fault.WEAK_BUY, {}))


def _dearest(cards: Iterable[str]) -> Card | None:
    return max((CARDS[card] for card in cards), key=lambda card: card.price, default=None)
