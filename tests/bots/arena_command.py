from io import StringIO
from pathlib import Path

from django.core.management import call_command

DOC = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")


def arena(*args):
    out = StringIO()
    call_command("arena", *args, stdout=out)
    return out.getvalue()
