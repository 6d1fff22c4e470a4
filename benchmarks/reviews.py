"""Whether reviews of matches are accurate: `python -m benchmarks.reviews ex`, or `versus`.

Everything is seeded, so the figures repeat. It takes a few minutes, and is no part of `make bench`.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from itertools import islice
from math import log, sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import Any, NamedTuple

from games.bots import review
from games.bots.arena import Arena, Bot, outcome
from games.bots.ex.arena import ARENA as EX
from games.bots.ex.review import judge as ex_review
from games.bots.versus import review as versus_review
from games.bots.versus.arena import ARENA as VERSUS
from games.rules.chance import shuffled
from games.rules.seats import UNTIMED, LoggedAction, other

_TOLERANCE = 0.10


class Subject(NamedTuple):
    arena: Arena[Any]
    judge: review.Judge[Any]
    bots: Sequence[str]
    """Each seat of each game gets one of these at random."""
    every: int
    """Every nth turn is rated. The number is odd, so that both seats' turns are."""
    finisher: str
    """Plays both seats after a flagged turn. It shares no evaluation with the judge."""
    play_outs: int
    redealt: Callable[[Any, str], Any]
    """The position with all that the player on turn can't see drawn afresh."""


def _redealt_ex(position: Any, seed: str) -> Any:
    seat = position.turn
    own, rival = position.players[seat], position.players[other(seat)]
    cards, held = shuffled(rival.hand + rival.deck, seed, "rival"), len(rival.hand)
    position = position.with_player(
        other(seat), rival._replace(hand=cards[:held], deck=cards[held:])
    )
    own = own._replace(deck=shuffled(own.deck, seed, "own"))
    return position.with_player(seat, own)._replace(seed=seed)


SUBJECTS = {
    "ex": Subject(
        EX,
        ex_review.JUDGE,
        bots=("easy", "medium", "hard", "greedy", "points_rush", "big_energy", "sound"),
        every=3,
        finisher="sound",
        play_outs=3,
        redealt=_redealt_ex,
    ),
    "versus": Subject(
        VERSUS,
        versus_review.JUDGE,
        bots=("easy", "medium", "one_ahead", "two_ahead", "three_ahead"),
        every=9,
        finisher="two_ahead",
        play_outs=6,
        redealt=lambda position, seed: position._replace(seed=seed),
    ),
}


class Game(NamedTuple):
    seed: str
    opening: Any
    actions: list[str]
    end: Any


def play_on(
    arena: Arena[Any], position: Any, history: list[LoggedAction], bots: Sequence[Bot], seed: str
) -> Any:
    """The last position. The actions are added to `history`."""
    rng, turns = Random(seed), 0
    while not position.result and turns < arena.max_turns:
        seat = position.turn
        for action in bots[seat](arena.rules.view(position, seat, UNTIMED, history), rng):
            history.append(LoggedAction(seat, position.board, action))
            position = arena.rules.apply(position, action)
            if position.result or position.turn != seat:
                turns += 1
                break
    return position


def games(subject: Subject, seed: str) -> Iterator[Game]:
    arena = subject.arena
    for dealt in arena.deals(seed):
        bots = [arena.bots[name] for name in Random(dealt).choices(subject.bots, k=2)]
        opening, history = arena.deal(dealt), list[LoggedAction]()
        end = play_on(arena, opening, history, bots, dealt)
        yield Game(dealt, opening, [logged.action for logged in history], end)


class Rating(NamedTuple):
    turn: review.Turn[Any]
    chance: float
    """Given to whoever made the turn."""
    result: float


def ratings(judge: review.Judge[Any], game: Game, every: int) -> Iterator[Rating]:
    """The last turn needs no rating."""
    turns, history = review.turns_of(judge, game.opening, game.actions)
    for turn in turns[Random(game.seed).randrange(every) : -1 : every]:
        chance = judge.chance(turn, history[: turn.start])
        yield Rating(turn, chance, outcome(game.end, turn.position.turn))


def gains(
    subject: Subject, game: Game, verdicts: Sequence[review.Verdict]
) -> Iterator[tuple[float, float]]:
    """For each flagged turn: the gain claimed, and the gain found by playing on."""
    turns, history = review.turns_of(subject.judge, game.opening, game.actions)
    for verdict in verdicts:
        if mistake := verdict.mistake:
            turn = turns[verdict.turn - 1]
            seeds = [f"{game.seed}/{turn.number}/{n}" for n in range(subject.play_outs)]
            better, made = (
                fmean(_result(subject, turn, history, actions, seed) for seed in seeds)
                for actions in (mistake.better, mistake.made)
            )
            yield verdict.loss, better - made


def _result(
    subject: Subject,
    turn: review.Turn[Any],
    history: list[LoggedAction],
    actions: Sequence[str],
    seed: str,
) -> float:
    arena, position, history = subject.arena, turn.position, history[: turn.start]
    seat = position.turn
    for number, action in enumerate(actions, 1):
        if number == len(actions):  # By now the turn's own draws have been made.
            position = subject.redealt(position, seed)
        history.append(LoggedAction(seat, position.board, action))
        position = arena.rules.apply(position, action)
    bots = [arena.bots[subject.finisher]] * 2
    return outcome(play_on(arena, position, history, bots, seed), seat)


def tenths(rated: Sequence[Rating]) -> list[tuple[int, int, float, float]]:
    """Each tenth with its count, mean chance and mean result. A rating counts for both seats."""
    groups: dict[int, list[tuple[float, float]]] = {}
    for _, chance, result in rated:
        for each in ((chance, result), (1 - chance, 1 - result)):
            groups.setdefault(min(9, int(10 * each[0])), []).append(each)
    return [
        (tenth, len(group), fmean(c for c, _ in group), fmean(r for _, r in group))
        for tenth, group in sorted(groups.items())
    ]


def fitted(rated: Sequence[Rating]) -> review.Calibration:
    """Logistic regression of the results on uncalibrated ratings, one term at a time."""
    points = [(log(c / (1 - c)), turn.number, result) for turn, c, result in rated if 0 < c < 1]
    terms = [review.Calibration.terms(log_odds, turn) for log_odds, turn, _ in points]
    fit = review.Calibration()
    for _ in range(60):
        for index, name in enumerate(fit._fields):
            slope = curve = 0.0
            for (log_odds, turn, result), row in zip(points, terms, strict=True):
                chance = fit.chance(log_odds, turn)
                slope += (result - chance) * row[index]
                curve += chance * (1 - chance) * row[index] ** 2
            fit = fit._replace(**{name: fit[index] + slope / curve})
    return review.Calibration(*(round(value, 2) for value in fit))


def print_fit(subject: Subject, count: int) -> None:
    judge = copy(subject.judge)
    judge.calibrations = dict.fromkeys(judge.calibrations, review.Calibration())
    by_kind: dict[str, list[Rating]] = {}
    for game in islice(games(subject, "calibration"), count):
        by_kind.setdefault(judge.kind_of(game.opening), []).extend(
            ratings(judge, game, subject.every)
        )
    for kind, rated in by_kind.items():
        print(f"{kind}: {fitted(rated)}")


def widest_gap(subject: Subject, played: Sequence[Game]) -> float:
    rated = [rating for game in played for rating in ratings(subject.judge, game, subject.every)]
    print(f"{len(played)} games, {len(rated):,} turns rated\n\nTenth     Turns  Rated    Won")
    rows = tenths(rated)
    for tenth, count, chance, won in rows:
        print(f"{10 * tenth:>2}–{10 * tenth + 10:<3}% {count:>7,} {chance:>6.1%} {won:>6.1%}")
    widest = max(abs(chance - won) for _, _, chance, won in rows)
    print(f"\nThe widest gap is {100 * widest:.1f} points.", flush=True)
    return widest


def whole_review(
    judge: review.Judge[Any], opening: Any, actions: Sequence[str], seat: int
) -> list[review.Verdict]:
    chunks = review.plan(judge, opening, actions, seat)
    return review.costliest([verdict for chunk in chunks for verdict in review.examine(chunk)])


def timed_reviews(subject: Subject, played: Sequence[Game]) -> list[list[review.Verdict]]:
    """Each game's review for seat 0."""
    reviews, seconds = [], []
    for game in played:
        began = process_time()
        reviews.append(whole_review(subject.judge, game.opening, game.actions, 0))
        seconds.append(process_time() - began)
    print(f"A review takes {fmean(seconds):.1f} s of CPU, and at most {max(seconds):.1f} s.")
    codes = Counter(v.mistake.reason.code for found in reviews for v in found if v.mistake)
    print("Reasons:", ", ".join(f"{code} {count}" for code, count in codes.most_common()))
    return reviews


def mean_gain(subject: Subject, played: Sequence[Game]) -> float:
    reviews = zip(played, timed_reviews(subject, played), strict=True)
    by_game = [list(gains(subject, game, verdicts)) for game, verdicts in reviews]
    flagged = [gain for found in by_game for gain in found]
    if not flagged:
        sys.exit("No turn was flagged.")
    claimed, gain = fmean(c for c, _ in flagged), fmean(g for _, g in flagged)
    # A game's turns aren't independent, so the error is worked out from whole games.
    residuals = [sum(g - gain for _, g in found) for found in by_game]
    margin = 1.96 * stdev(residuals) * sqrt(len(residuals)) / len(flagged)
    print(
        f"{len(flagged)} turns flagged in {len(by_game)} reviews. The better turn wins"
        f" {100 * gain:.1f} ± {100 * margin:.1f} points more often; the reviews claim"
        f" {100 * claimed:.1f}."
    )
    return gain


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.reviews", description=__doc__)
    parser.add_argument("game", choices=SUBJECTS)
    parser.add_argument("--games", type=int, default=500, help="how many are rated")
    parser.add_argument("--reviews", type=int, default=80, help="how many of them are played on")
    parser.add_argument("--fit", action="store_true", help="fit the calibrations, on other deals")
    options = parser.parse_args()
    subject = SUBJECTS[options.game]
    if options.games < 10 or options.reviews < 2:
        parser.error("it takes at least 10 games and 2 reviews")
    if options.fit:
        print_fit(subject, options.games)
        return
    played = list(islice(games(subject, "honesty"), options.games))
    gap, gain = widest_gap(subject, played), mean_gain(subject, played[: options.reviews])
    if gap > _TOLERANCE or gain <= 0:
        sys.exit("A target was missed.")


if __name__ == "__main__":
    main()
