"""Trains the coach's network, and writes it over the one in the package."""

import argparse
import sys
from pathlib import Path

from games.coach.engine.network import FOLDER
from games.coach.training.trainer import Plan, train

parser = argparse.ArgumentParser(prog="python -m games.coach.training", description=__doc__)
parser.add_argument(
    "checkpoint",
    type=Path,
    help="a file of 800 MB for the progress. If it exists, training resumes",
)
checkpoint = parser.parse_args().checkpoint
try:
    train(checkpoint, Plan()).save(FOLDER)
except KeyboardInterrupt:
    sys.exit(f"Stopped. The same command goes on from the last save in {checkpoint}.")
print(f"The network is in {FOLDER}.")
