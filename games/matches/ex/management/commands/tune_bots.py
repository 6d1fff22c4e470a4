from pathlib import Path
from random import Random
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.bots.ex.hard.network import SHOP_KINDS, WEIGHTS, read, untrained, write
from games.bots.ex.hard.tuning import tune

_SAVE_EVERY = 200


class Command(BaseCommand):
    help = "Train the networks of the Hard bot by self-play, and write their weights to a file."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("output", type=Path, help="the file to write")
        start = parser.add_mutually_exclusive_group()
        start.add_argument("--start", type=Path, default=WEIGHTS, help="weights to go on from")
        start.add_argument("--fresh", action="store_true", help="start from random weights")
        parser.add_argument("--shops", choices=SHOP_KINDS, help="train for one kind of shop only")
        parser.add_argument("--games", type=int, default=5000, help="for each kind of shop")
        parser.add_argument("--rate", type=float, default=0.001, help="the first learning rate")
        parser.add_argument("--seed", default="0")

    def handle(self, *args: str, output: Path, games: int, seed: str, **options: Any) -> None:
        if games < 1:
            raise CommandError(f"--games must be 1 or more, not {games}.")
        if not 0 < options["rate"] < 1:
            raise CommandError(f"--rate must be between 0 and 1, not {options['rate']}.")
        try:
            if options["fresh"]:
                networks = {kind: untrained(Random(f"{seed}/{kind}")) for kind in SHOP_KINDS}
            else:
                networks = read(options["start"])
            for kind in [options["shops"]] if options["shops"] else SHOP_KINDS:
                training = tune(networks[kind], kind, games, seed, options["rate"])
                for played, network in enumerate(tqdm(training, kind, games, unit="game")):
                    networks[kind] = network
                    if played % _SAVE_EVERY == 0:
                        write(output, networks)
            write(output, networks)
        except (OSError, ValueError) as error:
            raise CommandError(str(error)) from error
        self.stdout.write(f"Wrote {output}.")
