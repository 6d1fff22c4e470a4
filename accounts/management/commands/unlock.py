from typing import Any

from axes.utils import reset
from django.core.management import BaseCommand

from accounts.models import LimitReset


class Command(BaseCommand):
    help = "Lifts every lock on logging in, and starts every rate limit afresh."

    def handle(self, **options: Any) -> None:
        reset()
        LimitReset.objects.create()
        self.stdout.write("Every lock is lifted, and every rate limit starts afresh.")
