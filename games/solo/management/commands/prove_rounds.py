import math
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.coach.rounds.prover import prove
from games.solo import reports
from games.solo.management.commands import _rounds


class Command(BaseCommand):
    help = "Searches for a three-star solution to each round."

    def add_arguments(self, parser: CommandParser) -> None:
        _rounds.add_numbers(parser)
        parser.add_argument("--seconds", type=float, default=30, help="for each round (default 30)")
        parser.add_argument(
            "--moves", action="store_true", help="print each solution as u, r, d, l"
        )

    def handle(self, numbers: list[int], seconds: float, moves: bool, **options: Any) -> None:
        if not 0 < seconds < math.inf:
            raise CommandError("--seconds must be a number above 0.")
        rounds, failed = _rounds.chosen(numbers), []
        for round_ in rounds:
            proof = prove(round_.terms, round_.seed, seconds)
            self.stdout.write(f"{_rounds.title(round_)}: {reports.proof(proof)}")
            if moves and proof.moves:
                self.stdout.write(f"  {proof.moves}")
            if proof.stars < 3:
                failed.append(str(round_.number))
        if failed:
            raise CommandError(f"No three-star solution was found for: {', '.join(failed)}.")
        self.stdout.write(f"Proved {len(rounds)} of {len(rounds)}.")
