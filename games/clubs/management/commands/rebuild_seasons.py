from typing import Any

from django.core.management import BaseCommand

from games.clubs.seasons.points import rebuild


class Command(BaseCommand):
    help = "Works out the clubs' points and tables afresh from their events' results."

    def handle(self, **options: Any) -> None:
        self.stdout.write(f"Clubs recounted: {rebuild():,}.")
