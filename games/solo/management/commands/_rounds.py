from django.core.management import CommandError, CommandParser

from games.solo import words
from games.solo.models import Round


def add_numbers(parser: CommandParser) -> None:
    parser.add_argument("numbers", nargs="*", type=int, metavar="ROUND", help="default: all")


def chosen(numbers: list[int]) -> list[Round]:
    rounds = {round_.number: round_ for round_ in Round.objects.all()}
    if unknown := [number for number in numbers if number not in rounds]:
        raise CommandError(f"There is no round {unknown[0]}.")
    if not rounds:
        raise CommandError("This site has no rounds.")
    return [rounds[number] for number in numbers or rounds]


def title(round_: Round) -> str:
    return f"{round_} ({words.goal_label(round_.goal)})"
