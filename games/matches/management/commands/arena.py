import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, redirect_stdout
from pathlib import Path
from typing import Any, TypeVar

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.bots.arena import classic, duels
from games.bots.arena.entrants import BotError, find
from games.bots.arena.processes import play_all
from games.bots.arena.programs import START_UP, TIME_LIMIT
from games.matches import registry
from games.rules.board import LARGEST_TILE, is_tile

_CLASSIC = "classic"
_LONGEST_TIME_LIMIT = 86_400

_Played = TypeVar("_Played", classic.Played, duels.Played)


class Command(BaseCommand):
    help = "Play two bots against each other, or one bot at Classic."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        bots = {game.key: game.arena.bots for game in registry.games() if game.arena}
        bots[_CLASSIC] = classic.BOTS
        names = "; ".join(f"in {key}: {', '.join(known)}" for key, known in bots.items())
        parser.add_argument("a", metavar="A", help=f"module:callable, exec:COMMAND, or {names}")
        b = parser.add_argument("b", metavar="[B]", help="in a duel, its opponent")
        b.required = False  # With nargs="?", no option could stand between A and B.
        parser.add_argument(
            "--variant", choices=bots, default=registry.DEFAULT, help="the game (default: ex)"
        )
        parser.add_argument("--games", type=int, default=100, help="how many (default: 100)")
        parser.add_argument("--seed", default="0", help="the same seed gives the same games")
        parser.add_argument(
            "--processes", type=int, default=1, help="how many games to play at once (default: 1)"
        )
        parser.add_argument(
            "--shops",
            choices=("any", "win", "no-win"),
            default="any",
            help="in ex, only shops with or without the Win card",
        )
        parser.add_argument(
            "--until", type=int, metavar="TILE", help="in classic, end a game at this tile"
        )
        parser.add_argument(
            "--time-limit",
            type=float,
            default=TIME_LIMIT,
            metavar="SECONDS",
            help=f"for each answer of an exec: bot, and {START_UP:g} more for a game's first"
            f" (default: {TIME_LIMIT:g})",
        )
        parser.add_argument("--json", action="store_true", help="print A's results as JSON")
        parser.add_argument(
            "--save", type=Path, metavar="FOLDER", help="write each game there, as text"
        )

    def handle(self, *args: str, **options: Any) -> None:
        _check(**options)
        play = _classic if options["variant"] == _CLASSIC else _duel
        try:
            with redirect_stdout(sys.stderr):  # What a bot prints must not spoil the JSON.
                figures, report = play(**options)
        except BotError as error:
            raise CommandError(str(error)) from error
        self.stdout.write(json.dumps(figures) if options["json"] else "\n".join(report))


def _check(
    variant: str, a: str, b: str | None, until: int | None, time_limit: float, **options: Any
) -> None:
    for name in ("games", "processes"):
        if options[name] < 1:
            raise CommandError(f"--{name} must be 1 or more, not {options[name]}.")
    if not 0 < time_limit <= _LONGEST_TIME_LIMIT:
        raise CommandError(
            f"--time-limit must be above 0 and at most {_LONGEST_TIME_LIMIT}, not {time_limit:g}."
        )
    if variant != _CLASSIC:
        if b is None:
            raise CommandError(f"Name an opponent for {a}, or add --variant classic to play alone.")
        if until is not None:
            raise CommandError("--until applies only to --variant classic.")
    elif b is not None:
        raise CommandError(
            f"Classic is for one bot, but {b!r} is a second. Put a command in quotes."
        )
    elif options["shops"] != "any":
        raise CommandError("This game has no shop, so --shops doesn’t apply.")
    elif until is not None and not (is_tile(until) and 8 <= until <= LARGEST_TILE):
        raise CommandError(f"--until must be a tile from 8 to {LARGEST_TILE}, not {until}.")


def _duel(
    a: str, b: str, games: int, time_limit: float, **options: Any
) -> tuple[dict[str, Any], list[str]]:
    arena = registry.get(options["variant"]).arena
    assert arena
    entrants = arena.find(a, time_limit), arena.find(b, time_limit)
    calls = arena.games(*entrants, games, options["seed"], options["shops"])
    results = {1: "won", 0.5: "drawn", 0: "lost"}
    played = _play(calls, lambda game: results[game.score], **options)
    tally = duels.Tally.of(game.score for game in played)
    low, high = tally.interval
    report = [
        f"{a} against {b}: won {tally.wins}, drew {tally.draws}, lost {tally.losses}",
        f"Score {tally.score:.1%} (95% confidence interval {low:.1%} to {high:.1%})",
    ]
    for name, score_of_a in ((a, 0), (b, 1)):
        if forfeits := sum(game.score == score_of_a for game in played if game.fault):
            report.append(f"{name} forfeited {forfeits} of {games}")
    return {"games": games, **tally._asdict()}, report


def _classic(
    a: str, games: int, until: int | None, **options: Any
) -> tuple[dict[str, Any], list[str]]:
    entrant = find(a, classic.BOTS, options["time_limit"])
    calls = classic.games(entrant, games, options["seed"], until, bool(options["save"]))
    summary = classic.Summary.of(_play(calls, lambda game: str(max(game.end.cells)), **options))
    report = [
        f"{a} played {games} game{'s' * (games > 1)}" + (f", up to {until}" if until else ""),
        f"Score: mean {summary.mean:,.0f}, median {summary.median:,.0f}, best {summary.best:,}",
        *(
            f"Reached {tile:<6} {count / games:>6.1%} ({count})"
            for tile, count in summary.reached.items()
        ),
    ]
    if summary.ms_per_move is not None:
        report.append(f"Time a move: {summary.ms_per_move:.2f} ms")
    if summary.forfeits:
        report.append(f"{a} forfeited {summary.forfeits} of {games}")
    return summary._asdict(), report


def _play(
    games: Sequence[Callable[[], _Played]],
    result: Callable[[_Played], str],
    processes: int,
    save: Path | None,
    **options: Any,
) -> list[_Played]:
    """Shows progress and forfeits. A saved game's file is named for its number and its `result`."""
    folder = Path(save) if save else None
    if folder:
        with _saving(folder):
            folder.mkdir(parents=True, exist_ok=True)
            if any(folder.glob("game-*.txt")):
                raise CommandError(
                    f"{folder} holds games already. Name another folder, or empty it."
                )
    played = []
    with (
        closing(play_all(games, processes)) as series,
        tqdm(series, total=len(games), unit="game", leave=False) as progress,
    ):
        for number, game in enumerate(progress, 1):
            if game.fault:
                progress.write(f"Game {number} is forfeited: {game.fault}", sys.stderr)
            if folder:
                file = folder / f"game-{number:0{len(str(len(games)))}}-{result(game)}.txt"
                with _saving(folder):
                    file.write_text("\n".join(game.transcript) + "\n", "utf-8", errors="replace")
            played.append(game._replace(transcript=[]))
    return played


@contextmanager
def _saving(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(f"Can’t save games in {folder}: {error.strerror}.") from error
