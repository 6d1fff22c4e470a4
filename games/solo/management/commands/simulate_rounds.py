from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.bots.solo.marks import suggest_marks
from games.bots.solo.players import Results, casual, good, simulate
from games.rules.terms import Terms
from games.solo.management.commands import _rounds
from games.solo.roadmap import tier_of


class Command(BaseCommand):
    help = "Lets a casual and a good player try rounds, and suggests limits and star marks."

    def add_arguments(self, parser: CommandParser) -> None:
        _rounds.add_numbers(parser)
        parser.add_argument("--casual", type=int, default=100, help="games (default 100)")
        parser.add_argument("--good", type=int, default=40, help="games (default 40)")

    def handle(self, numbers: list[int], **options: Any) -> None:
        if min(options["casual"], options["good"]) < 1:
            raise CommandError("Each player needs at least one game.")
        for round_ in _rounds.chosen(numbers):
            terms = round_.terms
            assert terms.goal
            by_casual = simulate(casual(terms.side, terms.goal), terms, options["casual"])
            by_good = simulate(good(terms.side, terms.goal), terms, options["good"])
            tier = tier_of(round_.number).number
            suggested = suggest_marks(terms, tier, by_casual, by_good)
            self.stdout.write(
                f"{round_} ({terms.goal})\n"
                f"  casual     {_summary(by_casual, terms)}\n"
                f"  good       {_summary(by_good, terms)}\n"
                f"  now        {_marks(terms)}\n"
                f"  suggested  {_marks(suggested) if suggested else 'nothing'}"
            )


def _summary(results: Results, terms: Terms) -> str:
    if not results.needed:
        return "never met the goal"
    moves = " / ".join(str(results.percentile(percent)) for percent in (10, 50, 90))
    clears, perfect = results.share_with(1, terms), results.share_with(3, terms)
    return f"{moves} moves, clears {clears:.0%}, three stars {perfect:.0%}"


def _marks(terms: Terms) -> str:
    return f"limit {terms.limit}, two stars {terms.two_stars}, three stars {terms.three_stars}"
