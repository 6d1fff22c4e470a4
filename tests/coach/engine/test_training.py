import numpy as np
import pytest

from games.coach.engine.network import Network
from games.coach.engine.tuples import DEFAULTS, PATTERNS, default_of, patterns, symmetries

# Each of these fills arrays of hundreds of megabytes.
pytestmark = [pytest.mark.sweep, pytest.mark.slow]


def test_a_saved_network_gives_each_pattern_its_own_weight_or_its_default(tmp_path):
    rng = np.random.default_rng(1)
    boards = rng.integers(-(2**63), 2**63, 700)
    found = np.concatenate(patterns(np.stack(symmetries(boards))))
    weights = np.full(PATTERNS + DEFAULTS, np.nan, np.float32)
    own = np.concatenate([found[:, ::2].ravel(), found[:, ::2].ravel() ^ 1])
    weights[own], weights[PATTERNS:] = (
        4 * rng.integers(5000, size=n) for n in (len(own), DEFAULTS)
    )
    Network.from_training(weights).save(tmp_path)

    defaults = weights[PATTERNS + default_of(found)]
    expected = np.where(np.isnan(weights[found]), defaults, weights[found]).sum(axis=0)
    assert Network.load(tmp_path).values(boards).tolist() == expected.tolist()


def test_training_learns_and_ends_the_same_when_it_is_resumed(tmp_path, monkeypatch):
    from games.coach.training import trainer  # Importing Numba is slow.

    phases = tuple(phase._replace(steps=1) for phase in trainer.Plan().phases)
    plan = trainer.Plan(phases, moves_in_step=300_000, most_weights=200_000)
    scores, real = [], trainer.learn

    def learn(*given, **options):
        games, points = real(*given, **options)
        scores.append(points / games)
        return games, points

    monkeypatch.setattr(trainer, "learn", learn)
    monkeypatch.setattr(trainer, "_STEPS_BETWEEN_SAVES", 3)
    checkpoint = tmp_path / "progress.npz"
    whole = trainer.train(checkpoint, plan)
    resumed = trainer.train(checkpoint, plan)
    checkpoint.unlink()

    assert len(scores) == 5
    assert min(scores) > 2_500  # Random moves score about 1,100.
    assert len(whole.weights) <= DEFAULTS + plan.most_weights
    assert all(map(np.array_equal, whole, resumed))
