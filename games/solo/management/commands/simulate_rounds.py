from dataclasses import replace
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.coach.rounds import standards
from games.coach.rounds.players import GOOD, MINDLESS, Style
from games.coach.rounds.simulation import on_other_seeds, on_seed
from games.rules.terms import Terms
from games.solo import reports
from games.solo.management.commands import _rounds
from games.solo.models import Round
from games.solo.rounds.roadmap import tier_of

_EXTRA_MOVES = 200
"""The good player may go this far past the limit, so that a higher one can be suggested."""
_ROW = "  {:<22}{:>12}{:>14}"


class Command(BaseCommand):
    help = "Lets a good player and each kind of mindless one try rounds, and suggests limits."

    def add_arguments(self, parser: CommandParser) -> None:
        _rounds.add_numbers(parser)
        parser.add_argument(
            "--mindless", "--casual", type=int, default=400, help="games of each kind (default 400)"
        )
        parser.add_argument("--good", type=int, default=40, help="games (default 40)")

    def handle(self, numbers: list[int], mindless: int, good: int, **options: Any) -> None:
        if min(mindless, good) < 1:
            raise CommandError("Each player needs at least one game.")
        for round_ in _rounds.chosen(numbers):
            self._simulate(round_, dict.fromkeys(GOOD, good), dict.fromkeys(MINDLESS, mindless))

    def _simulate(self, round_: Round, good: dict[Style, int], mindless: dict[Style, int]) -> None:
        terms, standard = round_.terms, standards.for_tier(tier_of(round_.number).number)
        own = on_seed(terms, round_.seed, good | mindless)
        other = on_other_seeds(replace(terms, limit=terms.limit + _EXTRA_MOVES), good)
        other |= on_other_seeds(terms, mindless)
        suggested = standards.suggest_marks(terms, standard, other[Style.GOOD])

        write = self.stdout.write
        write(_rounds.title(round_))
        write(_ROW.format("clears (three stars)", "its seed", "other seeds"))
        for style, name in reports.STYLES.items():
            write(_ROW.format(name, *(reports.share(r[style], terms) for r in (own, other))))
        for seeds, results in (("on its seed", own), ("on other seeds", other)):
            if styles := standard.beaten_by(results, terms):
                write(f"  Warning, {seeds}: {reports.won_blind(styles, results, terms)}")
        write(f"  now        {_marks(terms)}")
        write(f"  suggested  {_marks(suggested) if suggested else 'nothing'}")


def _marks(terms: Terms) -> str:
    return f"limit {terms.limit}, two stars {terms.two_stars}, three stars {terms.three_stars}"
