"""Why one turn is worse than another, as a code with parameters."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum, auto

from games.bots.ex.grid import pack
from games.bots.ex.hard.evaluator import Basket, Evaluator
from games.bots.ex.hard.threats import Threats
from games.bots.ex.review.decision import Decision
from games.bots.ex.review.outcome import Outcome
from games.bots.ex.search import Line
from games.coach.reasons import Explanation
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


def for_lock(margin: int) -> Explanation:
    if margin:
        return Explanation(Fault.LOCKED_BEHIND, {"points": -margin})
    return Explanation(Fault.LOCKED_LEVEL, {})


def supports(reason: Explanation, lead: int, made: Outcome, better: Outcome) -> bool:
    """Whether the reason still favours the better turn, once both turns' points are counted.

    For example, leaving a merge to the opponent is no fault if the turn scored more than it left.
    """
    left, instead = Threats(pack(made.board)), Threats(pack(better.board))
    gained = better.points - made.points
    match reason.code:
        case Fault.MISSED_POINTS:
            return gained > max(0, instead.one - left.one)
        case Fault.LEFT_MERGE | Fault.LEFT_LARGER_MERGE:
            return gained + left.one - instead.one > 0
        case Fault.LEFT_LATER_MERGE:
            return gained + left.two - instead.two > 0
        case Fault.LEFT_MULTIPLY:
            spared = left.doubled_one - instead.doubled_one
            return spared > max(0, -gained)
        case Fault.OPEN_AHEAD:
            at_end = sum(CARDS[card].points_at_end for card in better.bought)
            return lead + better.points + at_end > 0
        case Fault.MISSED_POINTS_CARD:
            wanted, bought = (CARDS[reason.params[key]] for key in ("better", "bought"))
            return wanted.points_bought > bought.points_bought
    return True


def on_board(decision: Decision, evaluator: Evaluator, better: Line) -> list[Explanation]:
    """Each fault of the board that the player left, the costliest first."""
    made, view = decision.line, decision.view
    left, instead = Threats(made.grid), Threats(better.grid)
    room = {"empty": made.empty, "instead": better.empty}
    risk = left.lock(evaluator.other) - instead.lock(evaluator.other)
    if decision.margin < 0 and risk > _LIKELIER_LOCK:
        return [Explanation(Fault.LEFT_LOCK, {"points": -decision.margin})]

    # Each reason comes with roughly the points that it costs.
    found: list[tuple[float, Explanation]] = []
    if (missed := better.points - made.points) > 0:
        found.append((missed, Explanation(Fault.MISSED_POINTS, {"points": missed})))
    moves = evaluator.other.moves
    if left.one > instead.one:
        code = Fault.LEFT_LARGER_MERGE if instead.one else Fault.LEFT_MERGE
        reason = Explanation(code, {"points": left.one, "instead": instead.one})
        found.append((moves[1] * (left.one - instead.one), reason))
    if left.two > instead.two:
        reason = Explanation(Fault.LEFT_LATER_MERGE, {"points": left.two, "instead": instead.two})
        found.append((moves[2] * (left.two - instead.two), reason))
    if view.owned[view.off_turn]["multiply"] and made.doubled > max(left.one, instead.doubled_one):
        cost = moves[1] * evaluator.other.multiply * (made.doubled - instead.doubled_one)
        found.append((cost, Explanation(Fault.LEFT_MULTIPLY, {"points": made.doubled})))
    if decision.margin < 0 and made.empty < min(4, better.empty):
        found.append((5, Explanation(Fault.CROWDED_BEHIND, room)))
    if better.empty < min(4, made.empty):
        found.append((5, Explanation(Fault.OPEN_AHEAD, room)))
    return [reason for _, reason in sorted(found, key=lambda each: -each[0])]


def in_shop(decision: Decision, better: Basket) -> Explanation | None:
    made = decision.basket
    wanted = _most_expensive(Counter(better) - Counter(made))
    unspent = decision.line.energy - sum(CARDS[card].price for card in made)
    if wanted and wanted.price <= unspent:
        is_in_hand = any(CARDS[card].energy for card in decision.unplayed)
        code = Fault.UNPLAYED_ENERGY if is_in_hand else Fault.UNSPENT_ENERGY
        return Explanation(code, {"energy": unspent, "better": wanted.id})
    if reason := for_purchase(made, better, win_is_on_sale=decision.view.shop["win"] > 0):
        return reason
    return Explanation(Fault.ENERGY_SPENT_ON_PLAYS, {"better": wanted.id}) if wanted else None


def for_purchase(made: Basket, better: Basket, *, win_is_on_sale: bool) -> Explanation | None:
    """What is wrong with the most expensive card that the better turn doesn't buy, if any."""
    wanted = _most_expensive(Counter(better) - Counter(made))
    bought = _most_expensive(Counter(made) - Counter(better))
    if not bought:
        return None
    if bought.points_bought and not (wanted and wanted.points_bought):
        return Explanation(Fault.EARLY_POINTS_CARD, {"bought": bought.id})
    if bought.clock_cut:
        return Explanation(Fault.CLOCK_CARD, {"bought": bought.id})
    if not wanted:
        return Explanation(Fault.NEEDLESS_BUY, {"bought": bought.id})
    code, figures = _weakness(bought, wanted, win_is_on_sale=win_is_on_sale)
    return Explanation(code, {"bought": bought.id, "better": wanted.id, **figures})


def _weakness(bought: Card, wanted: Card, *, win_is_on_sale: bool) -> tuple[Fault, dict[str, int]]:
    """The first difference that makes the wanted card better than the one that was bought."""
    is_faster = wanted.energy + wanted.draws > bought.energy + bought.draws
    works_on_board = wanted.moves or wanted.family in (Family.TILE, Family.TRICK)
    bought_energy = bought.family is Family.ENERGY
    cost = bought.cost or 0
    differences: list[tuple[object, Fault, dict[str, int]]] = [
        (wanted.points_bought > bought.points_bought, Fault.MISSED_POINTS_CARD, {}),
        (win_is_on_sale and is_faster, Fault.SLOW_FOR_WIN_CARD, {}),
        (not win_is_on_sale and works_on_board and bought_energy, Fault.NOT_FOR_THE_BOARD, {}),
        (cost > max(1, wanted.cost or 0), Fault.DEAR_TO_PLAY, {"energy": cost}),
        (wanted.moves > bought.moves, Fault.MORE_MOVES, {}),
        (wanted.draws > bought.draws, Fault.MORE_DRAWS, {}),
        (wanted.energy > bought.energy, Fault.MORE_ENERGY, {}),
        (wanted.points > bought.points, Fault.MORE_POINTS, {"points": wanted.points}),
        (wanted.id in ("multiply", "swap"), Fault.SETS_UP_MERGES, {}),
    ]
    found = ((code, figures) for holds, code, figures in differences if holds)
    return next(found, (Fault.WEAK_BUY, {}))


def _most_expensive(cards: Iterable[str]) -> Card | None:
    return max((CARDS[card] for card in cards), key=lambda card: card.price, default=None)
