import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.bots.arena import BotError, Played, Tally
from games.matches import registry


class Command(BaseCommand):
    help = "Play two bots against each other, each deal from both seats."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        arenas = {game.key: game.arena for game in registry.games() if game.arena}
        names = "; ".join(f"in {key}: {', '.join(arena.bots)}" for key, arena in arenas.items())
        parser.add_argument("a", metavar="A", help=f"module:callable, or {names}")
        parser.add_argument("b", metavar="B", help="its opponent, named in the same way")
        parser.add_argument(
            "--variant", choices=arenas, default=registry.DEFAULT, help="the game (default: ex)"
        )
        parser.add_argument("--games", type=int, default=100, help="how many (default: 100)")
        parser.add_argument("--seed", default="0", help="the same seed gives the same games")
        parser.add_argument(
            "--shops",
            choices=("any", "win", "no-win"),
            default="any",
            help="in ex, only shops with or without the Win card",
        )
        parser.add_argument("--json", action="store_true", help="print A's results as JSON")
        parser.add_argument(
            "--save", type=Path, metavar="FOLDER", help="write each game there, as text"
        )

    def handle(self, *args: str, a: str, b: str, games: int, **options: Any) -> None:
        if games < 1:
            raise CommandError(f"--games must be 1 or more, not {games}.")
        arena = registry.get(options["variant"]).arena
        assert arena
        try:
            with redirect_stdout(sys.stderr):  # What a bot prints must not spoil the JSON.
                entrants = arena.find(a), arena.find(b)
                series = arena.series(*entrants, games, options["seed"], options["shops"])
                if options["save"]:
                    series = _saved(series, Path(options["save"]), len(str(games)))
                progress = tqdm(series, total=games, unit="game", leave=False)
                tally = Tally.of(played.score for played in progress)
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


def _saved(series: Iterable[Played], folder: Path, digits: int) -> Iterator[Played]:
    """Write each game to a file that is named for its number and for A's result."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.glob("game-*.txt")):
            raise CommandError(f"{folder} holds games already. Name another folder, or empty it.")
        for number, played in enumerate(series, 1):
            result = {1: "won", 0.5: "drawn", 0: "lost"}[played.score]
            file = folder / f"game-{number:0{digits}}-{result}.txt"
            file.write_text("\n".join(played.transcript) + "\n", "utf-8", errors="replace")
            yield played
    except OSError as error:
        raise CommandError(f"Can’t save games in {folder}: {error.strerror}.") from error
