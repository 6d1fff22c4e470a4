from collections.abc import Sequence
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.coach.rounds import standards
from games.coach.rounds.players import MINDLESS, Style
from games.coach.rounds.simulation import Results, on_seed
from games.solo import reports, words
from games.solo.daily import dailies
from games.solo.models import Weekday

_GAMES = {Style.GOOD: 1, Style.GOOD_WITH_SLIPS: 4} | dict.fromkeys(MINDLESS, 32)


class Command(BaseCommand):
    help = "Lets a good player and each kind of mindless one try many boards of each weekday."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--weeks", type=int, default=20, help="boards for each (default 20)")

    def handle(self, weeks: int, **options: Any) -> None:
        if weeks < 1:
            raise CommandError("--weeks must be 1 or more.")
        for weekday in Weekday.objects.all():
            terms = weekday.terms
            boards = (dailies.trial(weekday, f"simulation/{week}") for week in range(weeks))
            by_board = [on_seed(*board, _GAMES) for board in boards]
            results = {style: _pooled([board[style] for board in by_board]) for style in Style}
            self.stdout.write(f"{weekday} ({words.goal_label(weekday.goal)})")
            self.stdout.write(f"  {reports.shares(results, terms)}")
            if styles := standards.DAILY.beaten_by(results, terms):
                self.stdout.write(f"  Warning: {reports.won_blind(styles, results, terms)}")


def _pooled(results: Sequence[Results]) -> Results:
    return Results(sum(r.games for r in results), sorted(n for r in results for n in r.needed))
