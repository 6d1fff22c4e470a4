"""Training by temporal differences: each verdict learns from the later ones and from the result."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from games.bots.ex.arena import Entrant, deals, outcome, play
from games.bots.ex.counting import exact_lead
from games.bots.ex.hard.features import Vector
from games.bots.ex.hard.judge import Basket, Judge
from games.bots.ex.hard.learning import Example, Learner, chance_of
from games.bots.ex.hard.network import Network
from games.bots.ex.hard.player import Choice, Effort, baskets_for, choose
from games.bots.ex.search import search
from games.bots.ex.sparring import partner
from games.bots.ex.turn import Bot, actions_of, forced, winning_lock
from games.rules.ex.cards import CARDS, Family
from games.rules.ex.views import View

_EFFORT = Effort(width=5, lines=2, baskets=1)
_MAX_TURNS = 160
_SPARRING = 0.4
"""The share of games against a sparring partner; the rest are against itself."""
_TRACE = 0.75
_DISCOUNT = 0.995
"""A win is worth a little less for each turn that it takes, so the leader presses on."""
_MEMORY = 60_000
_BATCH = 128
_REPLAYS = 4


class _Step(NamedTuple):
    inputs: Vector
    chosen: float
    best: float


class _Pupil:
    """Plays one game as Hard would, but for some experiments, and keeps notes."""

    def __init__(self, network: Network, rng: Random) -> None:
        self.network = network
        self.steps: list[_Step] = []
        # A taste that lasts for the opening tries whole strategies, which single slips never would.
        strength = rng.choice((0.0, 0.05, 0.1, 0.3))
        leaning = {family: rng.gauss(0, strength) for family in Family}
        self.taste = {c.id: leaning[c.family] + rng.gauss(0, strength / 2) for c in CARDS.values()}
        self.opening = rng.randrange(16)

    def __call__(self, view: View, rng: Random) -> list[str]:
        if actions := forced(view):
            return actions
        lines, lead = search(view, _EFFORT.width, caution=0.6), exact_lead(view)
        if actions := winning_lock(view, lines, lead):
            return actions
        judge = Judge(view, self.network, lead)
        best = choose(judge, lines, _EFFORT)
        basket = self._experiment(judge, best, rng)
        chosen = chance_of(judge.worth(best.line, basket))
        self.steps.append(_Step(judge.inputs(best.line, basket), chosen, chance_of(best.worth)))
        return actions_of(best.line, basket)

    def _experiment(self, judge: Judge, best: Choice, rng: Random) -> Basket:
        slip = rng.random() < 0.06
        if not slip and len(self.steps) >= self.opening:
            return best.basket
        baskets = [basket for basket, _ in baskets_for(judge, best.line, best.line.energy, 1)]
        if slip:
            return rng.choice(baskets)
        return max(baskets, key=lambda b: judge.worth(best.line, b) + sum(self.taste[c] for c in b))

    def examples(self, result: float) -> list[Example]:
        examples, target = [], result
        for step in reversed(self.steps):
            target = 0.5 + _DISCOUNT * (target - 0.5)
            examples.append(Example(step.inputs, target))
            # What an experiment cost is not held against the turns before it.
            target = step.best + _TRACE * (target - step.chosen)
        return examples


def tune(network: Network, shops: str, games: int, seed: str, rate: float) -> Iterator[Network]:
    """Train on one kind of shop, and yield the network after each game.

    The learning rate falls from `rate` to nearly nothing, so that the weights settle.
    """
    rng, learner = Random(seed), Learner(network)
    memory: list[Example] = []
    owed = 0
    for number, dealt in enumerate(islice(deals(f"tune/{seed}", shops), games)):
        examples = _practise(network, dealt, rng)
        memory += examples
        del memory[:-_MEMORY]
        owed += _REPLAYS * len(examples)
        # A few games' examples are too much alike to learn from at the full rate.
        warmth = min(1.0, len(memory) / 10_000)
        while owed >= _BATCH:
            owed -= _BATCH
            learner.learn(rng.choices(memory, k=_BATCH), rate * warmth * (1.02 - number / games))
        network = learner.network()
        yield network


def _practise(network: Network, dealt: str, rng: Random) -> list[Example]:
    rival: Bot = partner(rng) if rng.random() < _SPARRING else _Pupil(network, rng)
    bots: tuple[Bot, Bot] = _Pupil(network, rng), rival
    end = play((Entrant("pupil", bots[0]), Entrant("rival", bots[1])), dealt, _MAX_TURNS)
    return [
        example
        for seat, bot in enumerate(bots)
        if isinstance(bot, _Pupil)
        for example in bot.examples(outcome(end, seat))
    ]
