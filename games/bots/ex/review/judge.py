"""Rates a turn as Hard rates its own, and looks for a better one."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from games.bots.ex.counting import exact_lead
from games.bots.ex.grid import pack
from games.bots.ex.hard.evaluator import Basket, Evaluator
from games.bots.ex.hard.network import SHOP_KINDS, trained
from games.bots.ex.hard.player import FULL_EFFORT, baskets_for, choose
from games.bots.ex.review import reasons
from games.bots.ex.review.decision import Decision, decision_in, lead_of
from games.bots.ex.review.outcome import outcome_of
from games.bots.ex.review.reasons import Fault
from games.bots.ex.search import Line, search
from games.bots.ex.shopping import can_win
from games.bots.ex.turn import winning_lock
from games.bots.review import Calibration, Judge, Mistake, Turn
from games.coach.reasons import Explanation
from games.rules.ex.cards import CARDS
from games.rules.ex.position import Position
from games.rules.ex.turns import apply
from games.rules.ex.views import PileSizes, View, view_of
from games.rules.seats import LoggedAction

_LEAST_LOSS = 0.02
_ENOUGH_REGAINED = 0.75
"""If changing just the purchases or just the plays regains this share of the loss, advise that."""
_NO_PLAIN_REASON = Explanation(Fault.WORSE_BOARD, {})


class _Better(NamedTuple):
    actions: list[str]
    """The actions after `Decision.opening`."""
    log_odds: float | None
    """None if it wins at once."""
    reasons: list[Explanation]
    """Facts that may explain it, the likeliest first."""


class ExJudge(Judge[Position]):
    most_turns = 200
    calibrations = {
        "no-win": Calibration(slope=0.24, offset=0.02, early_slope=2.7, early_offset=-0.4),
        "win": Calibration(slope=0.6, offset=0.0, early_slope=1.63, early_offset=-0.48),
    }
    apply = staticmethod(apply)

    def kind_of(self, position: Position) -> str:
        return SHOP_KINDS["win" in position.shop]

    def chance(self, turn: Turn[Position], history: Sequence[LoggedAction]) -> float:
        chance, *_ = self._rate(turn, history)
        return chance

    def judge(
        self, turn: Turn[Position], history: Sequence[LoggedAction]
    ) -> tuple[float, Mistake | None]:
        chance, decision, evaluator, bias = self._rate(turn, history)
        if chance == 1:
            return chance, None
        actions, log_odds, found = _better(decision, evaluator)
        better_chance = 1.0 if log_odds is None else self.calibrated(log_odds - bias, turn)
        # A missed win or a needless defeat is worth knowing of, however little the chances moved.
        is_decisive = better_chance == 1 or chance == 0
        if not is_decisive and better_chance < chance + _LEAST_LOSS:
            return chance, None
        start, seat = turn.position, turn.position.turn
        details = {
            "hand": list(start.players[seat].hand),
            "drawn": list(decision.drawn),
            "shop": [list(on_sale) for on_sale in start.shop.items()],
            "has_unknown_draw": any(CARDS[card].draws for card in decision.unplayed),
        }
        better, lead = [*decision.opening, *actions], lead_of(start, seat)
        made = list(turn.actions)
        outcomes = outcome_of(start.board, made), outcome_of(start.board, better)
        supported = (reason for reason in found if reasons.supports(reason, lead, *outcomes))
        reason = next(supported, _NO_PLAIN_REASON)
        return chance, Mistake(start.board, lead, made, better, better_chance, reason, details)

    def checked_reason(self, mistake: Mistake) -> Explanation:
        made, better = (outcome_of(mistake.board, each) for each in (mistake.made, mistake.better))
        if reasons.supports(mistake.reason, mistake.lead, made, better):
            return mistake.reason
        win_is_on_sale = dict(mistake.details["shop"]).get("win", 0) > 0
        reason = reasons.for_purchase(made.bought, better.bought, win_is_on_sale=win_is_on_sale)
        return reason or _NO_PLAIN_REASON

    def _rate(
        self, turn: Turn[Position], history: Sequence[LoggedAction]
    ) -> tuple[float, Decision, Evaluator, float]:
        """The chance after the turn, and what it was worked out from."""
        decision, bias = decision_in(turn, history), self._bias(turn.position, history)
        view = decision.view
        evaluator = Evaluator(view, trained()[self.kind_of(turn.position)], exact_lead(view))
        if result := decision.result:
            chance = 0.5 if result.winner is None else float(result.winner == view.seat)
        else:
            chance = self.calibrated(evaluator.worth(decision.line, decision.basket) - bias, turn)
        return chance, decision, evaluator, bias

    def _bias(self, position: Position, history: Sequence[LoggedAction]) -> float:
        """How far the network favours whichever seat it rates, judged from what a spectator sees.

        In training, the rated seat was always Hard's. Unless that bias is subtracted, the chart
        jumps up and down from one turn to the next.
        """
        public = view_of(position, None, history=history)
        network = trained()[self.kind_of(position)]
        passing = Line(pack(position.board), 0, 0, 0, 0)
        evaluators = (
            Evaluator(_before_a_deal(public, seat), network, lead_of(position, seat))
            for seat in (0, 1)
        )
        return fmean(evaluator.worth(passing, ()) for evaluator in evaluators)


def _before_a_deal(public: View, seat: int) -> View:
    """A view in which the seat is on turn, with all of its cards in its deck."""
    piles = list(public.piles)
    piles[seat] = PileSizes(hand=0, deck=sum(public.owned[seat].values()), discard=0)
    return public._replace(seat=seat, turn=seat, piles=(piles[0], piles[1]))


def _better(decision: Decision, evaluator: Evaluator) -> _Better:
    view = decision.view
    if can_win(view):
        reason = Explanation(Fault.MISSED_WIN_CARD, {"energy": view.energy})
        return _Better(["buy win"], None, [reason])
    lines = search(view, FULL_EFFORT.width, caution=0.6)
    if actions := winning_lock(view, lines, evaluator.lead):
        return _Better(actions, None, [Explanation(Fault.MISSED_LOCK, {})])
    worth, line, basket = choose(evaluator, lines, FULL_EFFORT)
    if decision.result:
        return _Better(_turn(line.actions, basket), worth, [reasons.for_lock(decision.margin)])
    return _least_change(decision, evaluator, line, basket)


def _least_change(decision: Decision, evaluator: Evaluator, line: Line, basket: Basket) -> _Better:
    """Hard's turn, or one nearly as good that keeps the player's plays or their purchases."""
    own_line, own_basket, worth = decision.line, decision.basket, evaluator.worth
    made = worth(own_line, own_basket)
    enough = made + _ENOUGH_REGAINED * (worth(line, basket) - made)
    new_basket, _ = baskets_for(evaluator, own_line, own_line.energy, FULL_EFFORT.baskets)[0]
    is_affordable = sum(CARDS[card].price for card in own_basket) <= line.energy
    if worth(own_line, new_basket) >= enough:
        line, basket = own_line, new_basket
    elif is_affordable and worth(line, own_basket) >= enough:
        basket = own_basket

    by_board = worth(line, own_basket) - made
    by_shop = worth(line, basket) - worth(line, own_basket)
    in_shop = reasons.in_shop(decision, basket)
    on_board = reasons.on_board(decision, evaluator, line)
    found = [*on_board, in_shop] if by_board > by_shop else [in_shop, *on_board]
    plays = decision.plays if line is own_line else line.actions
    return _Better(_turn(plays, basket), worth(line, basket), [each for each in found if each])


def _turn(plays: Sequence[str], basket: Sequence[str]) -> list[str]:
    return [*plays, *(f"buy {card}" for card in basket), "end"]


JUDGE = ExJudge()
