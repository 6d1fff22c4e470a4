import json
import sys
from contextlib import redirect_stdout
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.bots.ex.arena import NAMED, SHOPS, BotError, Tally, find, series


class Command(BaseCommand):
    help = "Play two EX-2048 bots against each other, each deal from both seats."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("a", metavar="A", help=f"{', '.join(NAMED)} or module:callable")
        parser.add_argument("b", metavar="B", help="its opponent, named in the same way")
        parser.add_argument("--games", type=int, default=100, help="how many (default: 100)")
        parser.add_argument("--seed", default="0", help="the same seed gives the same games")
        parser.add_argument(
            "--shops", choices=SHOPS, default="any", help="only shops with or without the Win card"
        )
        parser.add_argument("--json", action="store_true", help="print A's results as JSON")

    def handle(self, *args: str, a: str, b: str, games: int, **options: Any) -> None:
        if games < 1:
            raise CommandError(f"--games must be 1 or more, not {games}.")
        try:
            with redirect_stdout(sys.stderr):  # What a bot prints must not spoil the JSON.
                outcomes = series(find(a), find(b), games, options["seed"], options["shops"])
                tally = Tally.of(tqdm(outcomes, total=games, unit="game", leave=False))
        except BotError as error:
            raise CommandError(str(error)) from error
        if options["json"]:
            self.stdout.write(json.dumps({"games": tally.games, **tally._asdict()}))
            return
        low, high = tally.interval
        self.stdout.write(
            f"{a} against {b}: won {tally.wins}, drew {tally.draws}, lost {tally.losses}\n"
            f"Score {tally.score:.1%} (95% confidence interval {low:.1%} to {high:.1%})"
        )
