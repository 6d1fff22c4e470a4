"""Training by temporal differences: each evaluation learns from later ones and from the result."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from games.bots.arena import Bot, Entrant, outcome
from games.bots.ex.arena import ARENA
from games.bots.ex.counting import exact_lead
from games.bots.ex.hard.evaluator import Basket, Evaluator
from games.bots.ex.hard.features import Vector
from games.bots.ex.hard.learning import Example, Learner, chance_of
from games.bots.ex.hard.network import Network
from games.bots.ex.hard.player import Choice, Effort, baskets_for, choose
from games.bots.ex.search import search
from games.bots.ex.sparring import partner
from games.bots.ex.turn import actions_of, forced, winning_lock
from games.rules.ex.cards import CARDS, Family
from games.rules.ex.views import View

_EFFORT = Effort(width=5, lines=2, baskets=1)
_MAX_TURNS = 160
_SPARRING_SHARE = 0.4
"""The share of games against a bot from `sparring.py`; the rest are against itself."""
_LAMBDA = 0.75
"""The λ of TD(λ): how much a turn learns from later turns, and not just from the next."""
_DISCOUNT = 0.995
"""A win is worth a little less for each turn that it takes, so the leader doesn't stall."""
_MOST_EXAMPLES = 60_000
_BATCH = 128
_REPLAYS = 4
"""How many times, on average, each example is learnt from."""


class _Decision(NamedTuple):
    inputs: Vector
    chosen: float
    """The chance to win with the basket that was bought, which may be an experiment."""
    best: float


class _Trainee:
    """Plays one game as Hard would, apart from some experiments, and records its decisions."""

    def __init__(self, network: Network, rng: Random) -> None:
        self.network = network
        self.decisions: list[_Decision] = []
        # A bias for some cards lasts through the opening, so that whole strategies are tried.
        strength = rng.choice((0.0, 0.05, 0.1, 0.3))
        family_bias = {family: rng.gauss(0, strength) for family in Family}
        self.bias = {
            c.id: family_bias[c.family] + rng.gauss(0, strength / 2) for c in CARDS.values()
        }
        self.biased_turns = rng.randrange(16)

    def __call__(self, view: View, rng: Random) -> list[str]:
        if actions := forced(view):
            return actions
        lines, lead = search(view, _EFFORT.width, caution=0.6), exact_lead(view)
        if actions := winning_lock(view, lines, lead):
            return actions
        evaluator = Evaluator(view, self.network, lead)
        best = choose(evaluator, lines, _EFFORT)
        basket = self._experiment(evaluator, best, rng)
        chosen = chance_of(evaluator.worth(best.line, basket))
        self.decisions.append(
            _Decision(evaluator.inputs(best.line, basket), chosen, chance_of(best.worth))
        )
        return actions_of(best.line, basket)

    def _experiment(self, evaluator: Evaluator, best: Choice, rng: Random) -> Basket:
        is_random = rng.random() < 0.06
        if not is_random and len(self.decisions) >= self.biased_turns:
            return best.basket
        baskets = [basket for basket, _ in baskets_for(evaluator, best.line, best.line.energy, 1)]
        if is_random:
            return rng.choice(baskets)
        return max(
            baskets, key=lambda b: evaluator.worth(best.line, b) + sum(self.bias[c] for c in b)
        )

    def examples(self, result: float) -> list[Example]:
        examples, target = [], result
        for step in reversed(self.decisions):
            target = 0.5 + _DISCOUNT * (target - 0.5)
            examples.append(Example(step.inputs, target))
            # Add back what an experiment cost, so that earlier turns aren't blamed for it.
            target = step.best + _LAMBDA * (target - step.chosen)
        return examples


def tune(network: Network, shops: str, games: int, seed: str, rate: float) -> Iterator[Network]:
    """Train on one kind of shop, and yield the network after each game.

    The learning rate falls from `rate` to nearly nothing, so that the weights settle.
    """
    rng, learner = Random(seed), Learner(network)
    memory: list[Example] = []
    examples_due = 0
    for number, dealt in enumerate(islice(ARENA.deals(f"tune/{seed}", shops), games)):
        examples = _practise(network, dealt, rng)
        memory += examples
        del memory[:-_MOST_EXAMPLES]
        examples_due += _REPLAYS * len(examples)
        # A few games' examples are too much alike to learn from at the full rate.
        warm_up = min(1.0, len(memory) / 10_000)
        while examples_due >= _BATCH:
            examples_due -= _BATCH
            learner.learn(rng.choices(memory, k=_BATCH), rate * warm_up * (1.02 - number / games))
        network = learner.network()
        yield network


def _practise(network: Network, dealt: str, rng: Random) -> list[Example]:
    rival: Bot = partner(rng) if rng.random() < _SPARRING_SHARE else _Trainee(network, rng)
    bots: tuple[Bot, Bot] = _Trainee(network, rng), rival
    end = ARENA.play((Entrant("trainee", bots[0]), Entrant("rival", bots[1])), dealt, _MAX_TURNS)
    return [
        example
        for seat, bot in enumerate(bots)
        if isinstance(bot, _Trainee)
        for example in bot.examples(outcome(end, seat))
    ]
