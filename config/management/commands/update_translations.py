import re
import subprocess
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.core.management.commands import makemessages

from config import catalogues

_NOT_SOURCE = ["benchmarks", "build", "data", "dist", "docs", "static", "tests"]
_CREATION_DATE = re.compile(r'^"POT-Creation-Date: .*\n', re.MULTILINE)
_BLANK_HEADER = re.compile(r"\A# SOME DESCRIPTIVE TITLE.*?(?=\"MIME-Version)", re.DOTALL)
_HEADER = r"""# Tiledeck's messages. docs/translating.md says how to work on them.
msgid ""
msgstr ""
"Project-Id-Version: Tiledeck\n"
"Language: {locale}\n"
"""


class Command(makemessages.Command):
    """`makemessages`, set to leave a catalogue alone unless a message changes, and then `msgfmt`.

    Django's `compilemessages` goes by the files' times, which mean nothing after a checkout.
    """

    help = "Brings each .po file up to date with the source, and compiles it. It needs GNU gettext."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(
            add_location="file", no_obsolete=True, no_wrap=True, ignore_patterns=_NOT_SOURCE
        )

    def handle(self, *args: Any, **options: Any) -> None:
        # From any other folder it would find no messages, and drop every translation.
        if Path("config/locale").resolve() != catalogues.FOLDER or not Path("templates").is_dir():
            raise CommandError("Run this in the top folder of a checkout.")
        super().handle(*args, **options | {"all": not options["locale"]})

    def write_po_file(self, potfile: str, locale: str) -> None:
        super().write_po_file(potfile, locale)
        source = Path(potfile).parent / locale / "LC_MESSAGES" / "django.po"
        text = _CREATION_DATE.sub("", source.read_text("utf-8"))
        source.write_text(_BLANK_HEADER.sub(lambda _: _HEADER.format(locale=locale), text), "utf-8")
        compiled = source.with_suffix(".mo")
        if subprocess.run(["msgfmt", "--check-format", "-o", compiled, source]).returncode:
            raise CommandError(f"{source} can't be compiled.")
