from typing import Any

from django.core.management import BaseCommand

from games.records.rankings.writer import rebuild


class Command(BaseCommand):
    help = "Works out the rankings afresh, after games or ratings were changed in the database."

    def handle(self, **options: Any) -> None:
        self.stdout.write(f"The rankings have {rebuild():,} entries.")
