"""The judge of EX-2048 turns."""

from functools import reduce

import pytest

from benchmarks.reviews import whole_review
from games.bots import review
from games.bots.ex.review.decision import decision_in, lead_of
from games.bots.ex.review.judge import JUDGE
from games.bots.ex.review.reasons import Fault, in_shop
from games.bots.review import Mistake, Turn
from games.coach.reasons import Explanation
from games.rules.board import legal_slides, slide
from games.rules.ex.cards import CARDS
from games.rules.ex.position import Side, deal
from games.rules.ex.shop import STAPLES, Counts
from games.rules.ex.turns import apply
from games.rules.seats import LoggedAction
from tests.bots.reviewed import judged, played

MATCHES = [(bot, "sound", f"review/{n}") for n, bot in enumerate(("random", "easy", "greedy") * 2)]
NEARLY_LOCKED = (0, 4, 8, 16, 32, 64, 128, 256, 512)
OPEN = (2, 0, 0, 0, 0, 0, 0, 0, 4)
ENERGY = ("energy1",) * 5
SPEND = ["play energy1"] * 4


def position(hand, *, board=OPEN, score=0, deck=ENERGY, discard=(), extras=("multiply",)):
    shop = Counts({card: CARDS[card].stock for card in (*STAPLES, *extras)})
    own = Side(tuple(hand), deck, discard, (), score)
    return deal("judged", 0).with_player(0, own)._replace(board=board, shop=shop)


def mistake_in(start, *actions, history=()):
    return JUDGE.judge(Turn(9, 0, start, actions), history)[1]


def behind_by_40(start):
    rival = start.players[1]._replace(score=40, discard=("points40",))
    return start.with_player(1, rival), [LoggedAction(1, start.board, "buy points40")]


def best_slide(board):
    return max((slide(board, way).points for way in legal_slides(board)), default=0)


def test_a_lock_while_behind():
    start, history = behind_by_40(position(["tile2", *ENERGY[1:]], board=NEARLY_LOCKED))
    mistake = mistake_in(start, "play tile2 0", history=history)
    assert mistake.reason == (Fault.LOCKED_BEHIND, {"points": 40})
    assert mistake.lead == -40
    assert not reduce(apply, mistake.better, start).result


def test_a_lock_that_would_have_won():
    start = position(["tile2", *ENERGY[1:]], board=NEARLY_LOCKED, score=8)
    mistake = mistake_in(start, "end")
    assert (mistake.reason.code, mistake.better_chance) == (Fault.MISSED_LOCK, 1)
    assert reduce(apply, mistake.better, start).result.winner == 0
    assert mistake_in(start, "play tile2 0") is None


def test_the_win_card_within_reach():
    start = position(["energy3"] * 4 + ["tile2"], extras=("win",))
    mistake = mistake_in(start, "play energy3", "end")
    assert mistake.reason == (Fault.MISSED_WIN_CARD, {"energy": 12})
    assert mistake.better == ["play energy3"] * 4 + ["buy win"]


@pytest.mark.parametrize(
    ("actions", "fault"), [(SPEND, Fault.UNSPENT_ENERGY), ([], Fault.UNPLAYED_ENERGY)]
)
def test_energy_that_bought_nothing(actions, fault):
    start = position([*ENERGY[1:], "points40"], extras=("win", "draw_energy"))
    mistake = mistake_in(start, *actions, "end")
    assert mistake.reason == (fault, {"energy": 4, "better": "draw_energy"})


def test_a_weak_buy_when_the_win_card_is_on_sale():
    start = position([*ENERGY[1:], "points40"], extras=("win", "draw_energy", "divide"))
    mistake = mistake_in(start, *SPEND, "buy divide", "end")
    assert mistake.reason == (
        Fault.SLOW_FOR_WIN_CARD,
        {"bought": "divide", "better": "draw_energy"},
    )


@pytest.mark.parametrize(
    ("bought", "better", "fault", "figures"),
    [
        ("energy2", "tile8", Fault.NOT_FOR_THE_BOARD, {}),
        ("divide", "move2", Fault.DEAR_TO_PLAY, {"energy": 3}),
        ("tile4", "move2", Fault.MORE_MOVES, {}),
        ("tile4", "draw1", Fault.MORE_DRAWS, {}),
        ("tile4", "energy2", Fault.MORE_ENERGY, {}),
        ("tile4", "tile8", Fault.MORE_POINTS, {"points": 12}),
        ("tile8", "multiply", Fault.SETS_UP_MERGES, {}),
        ("move2", "tile2", Fault.WEAK_BUY, {}),
        ("points40", "points80", Fault.MISSED_POINTS_CARD, {}),
        ("points80", "points40", Fault.WEAK_BUY, {}),
    ],
)
def test_a_weak_buy_is_explained_by_how_the_two_cards_differ(bought, better, fault, figures):
    price = CARDS[bought].price
    start = position(ENERGY[:price], extras=(bought, better))
    decision = decision_in(
        Turn(9, 0, start, (*["play energy1"] * price, f"buy {bought}", "end")), ()
    )
    assert in_shop(decision, (better,)) == (fault, {"bought": bought, "better": better} | figures)


def test_a_merge_left_to_the_opponent():
    start = position(["move1", *["points40"] * 4], board=(64, 0, 0, 0, 0, 64, 0, 0, 2))
    mistake = mistake_in(start, "play move1", "slide up", "end")
    assert mistake.reason == (Fault.LEFT_MERGE, {"points": 128, "instead": 0})


def test_a_card_that_was_never_drawn_is_not_counted_on():
    hand, rest = ["draw1", *["energy3"] * 3, "points40"], ("tile2",) * 5
    lucky, unlucky = (
        position(hand, deck=deck, extras=("win",))
        for deck in (("energy3", *rest), (*rest, "energy3"))
    )
    mistake = mistake_in(lucky, "end")
    assert mistake == mistake_in(unlucky, "end")
    assert "play draw1" in mistake.better
    assert "buy win" not in mistake.better
    assert mistake.details["has_unknown_draw"]
    assert mistake_in(lucky, "play draw1", "end").better[-1] == "buy win"


def test_the_better_turn_keeps_a_purchase_that_a_draw_shuffled_in():
    start = position(["draw1", *ENERGY[1:]], deck=(), extras=("win", "draw_energy"))
    made = ["play energy1", "buy energy1", "play draw1", "play energy1", "end"]
    mistake = mistake_in(start, *made)
    assert mistake.better[:3] == made[:3]
    assert reduce(apply, mistake.better, start).turn == 1


@pytest.mark.slow
@pytest.mark.parametrize("match", MATCHES)
def test_hidden_cards_change_no_verdict(match):
    compared = 0
    for turn, history, chance, mistake in judged("ex", *match)[:12]:
        own, rival = turn.position.players
        draws = sum(CARDS[a.split()[1]].draws for a in turn.actions if a.startswith("play"))
        if draws > len(own.deck):
            continue  # The seed chose the cards that the player saw.
        own = own._replace(deck=own.deck[:draws] + own.deck[draws:][::-1])
        cards, held, deck = rival.cards[::-1], len(rival.hand), len(rival.hand + rival.deck)
        rival = rival._replace(hand=cards[:held], deck=cards[held:deck], discard=cards[deck:])
        changed = turn.position._replace(players=(own, rival), seed="another")
        assert JUDGE.judge(turn._replace(position=changed), history) == (chance, mistake)
        compared += 1
    assert compared > 3


@pytest.mark.slow
@pytest.mark.parametrize("match", MATCHES)
def test_better_turns_are_legal_and_reasons_are_true(match):
    mistakes = [(turn, mistake) for turn, _, _, mistake in judged("ex", *match) if mistake]
    assert mistakes
    for turn, mistake in mistakes:
        made, better = (
            reduce(apply, each, turn.position) for each in (turn.actions, mistake.better)
        )
        assert better.result or (better.turn == 1 and mistake.better.count("end") == 1)
        code, params = mistake.reason
        if "better" in params:
            assert better.shop[params["better"]] < made.shop[params["better"]]
        if "bought" in params:
            assert made.shop[params["bought"]] < better.shop[params["bought"]]
        if code in (Fault.LEFT_MERGE, Fault.LEFT_LARGER_MERGE):
            assert params == {"points": best_slide(made.board), "instead": best_slide(better.board)}
        if code == Fault.UNSPENT_ENERGY:
            assert params["energy"] == reduce(apply, turn.actions[:-1], turn.position).energy
        if code == Fault.MISSED_POINTS:
            gained = [
                end.players[0].score - end.players[0].purchase_points for end in (made, better)
            ]
            assert params["points"] == gained[1] - gained[0]


@pytest.mark.slow
@pytest.mark.parametrize("match", MATCHES)
def test_a_reason_supports_its_advice_once_both_turns_points_are_counted(match):
    for turn, _, _, mistake in judged("ex", *match):
        if not mistake:
            continue
        made, better = (
            reduce(apply, each, turn.position) for each in (mistake.made, mistake.better)
        )
        gained = better.players[0].score - made.players[0].score
        code, params = mistake.reason
        if code in (Fault.LEFT_MERGE, Fault.LEFT_LARGER_MERGE, Fault.LEFT_LATER_MERGE):
            assert gained + params["points"] - params["instead"] > 0
        if code == Fault.LEFT_MULTIPLY:
            assert gained + params["points"] > 0
        if code == Fault.MISSED_POINTS:
            assert gained + best_slide(made.board) - best_slide(better.board) > 0
        if code == Fault.OPEN_AHEAD:
            assert lead_of(better, 0) > 0
            assert better.board.count(0) < made.board.count(0)
        if code == Fault.CROWDED_BEHIND:
            assert lead_of(made, 0) < 0
            assert better.board.count(0) > made.board.count(0)
        assert JUDGE.checked_reason(mistake) == mistake.reason


@pytest.mark.parametrize(
    ("bought", "expected"),
    [([], Fault.LEFT_MERGE), (["buy points40"], Fault.EARLY_POINTS_CARD)],
)
def test_a_stored_reason_stands_unless_the_turn_scored_more_than_it_left(bought, expected):
    made, better = ["slide up", *bought, "end"], ["end"]
    stored = Explanation(Fault.LEFT_MERGE, {"points": 8, "instead": 0})
    board = (4, 0, 0, 0, 4, 0, 0, 0, 0)
    mistake = Mistake(board, 0, made, better, 0.6, stored, {"shop": [["points40", 8]]})
    assert JUDGE.checked_reason(mistake).code == expected


def test_a_review_rates_every_turn_and_keeps_the_costliest_mistakes():
    verdicts = whole_review(JUDGE, *played("ex", *MATCHES[1]), 0)
    assert [verdict.turn for verdict in verdicts] == list(range(1, len(verdicts) + 1))
    assert verdicts[-1].chance in (0, 1)
    losses = [m.better_chance - chance for _, _, chance, m in judged("ex", *MATCHES[1]) if m]
    assert len(losses) > review.MOST_MISTAKES
    assert sorted(v.loss for v in verdicts if v.mistake) == sorted(losses)[-review.MOST_MISTAKES :]


def test_the_work_is_bounded_however_long_the_match():
    chunks = review.plan(JUDGE, deal("long", 0), ["end"] * 5000 + ["play energy1"], 0)
    turns = [turn for chunk in chunks for turn in chunk.turns]
    numbers = [turn.number for turn in turns]
    assert numbers == sorted(set(numbers))
    assert (len(numbers), numbers[0], numbers[-1]) == (JUDGE.most_turns, 1, 5000)
    assert sum(turn.position.turn for turn in turns) == JUDGE.most_turns / 2
