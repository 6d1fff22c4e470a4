"""The course of training, in steps that are saved so that it can be stopped and taken up again."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from games.coach.engine.network import Network
from games.coach.engine.tuples import DEFAULTS, PATTERNS
from games.coach.training.learning import learn
from games.coach.training.model import Model, Phase


class Plan(NamedTuple):
    """A step's number is its seed, so a plan always ends in the same network."""

    phases: tuple[Phase, ...] = (
        # Careless games would slow the early learning a great deal.
        Phase(60),
        Phase(100, restarts=3, least_rate=0.02),
        Phase(80, restarts=3, careless=0.3, least_rate=0.02),
        Phase(70, restarts=3, careless=0.3, is_pruned=True),
    )
    moves_in_step: int = 10_000_000
    most_weights: int = 7_300_000
    """So many keep the network's files within 32 MB."""


_STEPS_BETWEEN_SAVES = 10


def train(checkpoint: Path, plan: Plan) -> Network:
    """Go on from the checkpoint, if there is one."""
    model, done = _load(checkpoint) if checkpoint.exists() else (_untrained(), 0)
    steps = [phase for phase in plan.phases for _ in range(phase.steps)]
    with tqdm(range(done, len(steps)), "Training", len(steps), initial=done, unit="step") as bar:
        for step in bar:
            if steps[step].is_pruned and not steps[step - 1].is_pruned:
                prune(model, plan.most_weights)
            games, points = learn(model, steps[step], plan.moves_in_step, seed=step)
            bar.set_postfix_str(f"mean score {points // games:,}", refresh=False)
            if (step + 1) % _STEPS_BETWEEN_SAVES == 0:
                _save(checkpoint, model, step + 1)
    return Network.from_training(model.weights)


def prune(model: Model, most: int) -> None:
    """Keep the weights that have met the most error, which are those met most often."""
    met = model.errors[:PATTERNS, 1]
    model.weights[:PATTERNS][met <= np.partition(met, -most - 1)[-most - 1]] = np.nan
    # The defaults now stand for other patterns than before, so they must learn quickly again.
    model.errors[PATTERNS:] = 0


def _untrained() -> Model:
    weights = np.full(PATTERNS + DEFAULTS, np.nan, np.float32)
    weights[PATTERNS:] = 0
    return Model(weights, np.zeros((len(weights), 2), np.float32))


def _save(checkpoint: Path, model: Model, done: int) -> None:
    """It is written beside the last one, so that stopping in the middle of this loses nothing."""
    partial = checkpoint.with_suffix(".partial.npz")
    np.savez(partial, weights=model.weights, errors=model.errors, done=done)
    partial.replace(checkpoint)


def _load(checkpoint: Path) -> tuple[Model, int]:
    with np.load(checkpoint) as stored:
        return Model(stored["weights"], stored["errors"]), int(stored["done"])
