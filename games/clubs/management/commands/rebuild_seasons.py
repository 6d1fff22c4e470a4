from typing import Any

from django.core.management import BaseCommand

from games.clubs.events import results
from games.clubs.seasons.points import rebuild


class Command(BaseCommand):
    help = "Works out the clubs' results afresh from the games, and then their points and tables."

    def handle(self, **options: Any) -> None:
        results.rebuild()
        self.stdout.write(f"Clubs recounted: {rebuild():,}.")
