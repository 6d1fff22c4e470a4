from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser, call_command

from config import assets, server


class Command(BaseCommand):
    help = "Brings the database and the static files up to date, then serves the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", default=8000, type=int, help="default: %(default)s")

    def handle(self, *, host: str, port: int, **options: Any) -> None:
        listener = server.listen(host, port)
        name = f"[{host}]" if ":" in host else host
        address = f"http://{name}:{listener.getsockname()[1]}/"
        call_command("migrate", interactive=False, verbosity=0)
        assets.collect()
        server.run(listener, lambda: self._announce(address))

    def _announce(self, address: str) -> None:
        self.stdout.write(f"Tiledeck is at {address} with its data in {settings.DATA_DIR}")
        self.stdout.flush()
