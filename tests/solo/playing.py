"""Plays solo games over HTTP, as the page's script does."""

import re
from html import unescape

from django.utils import timezone

from games.rules import hint
from games.rules.runs import from_letters
from games.solo.models import Run
from games.solo.modes import Mode, Slot
from games.solo.play import openings, writer


class Screen:
    """A game page in one tab."""

    def __init__(self, client, path):
        self.client = client
        self.response = client.get(path)
        assert self.response.status_code == 200
        self.html = self.response.text

    def __getitem__(self, name):
        """One of the board's `data-` attributes, or the "hint" that its script would give."""
        if name == "hint":
            cells = [int(value) for value in self["cells"].split(",")]
            return "" if self["state"] in ("cleared", "lost") else hint(cells) or ""
        return re.search(rf'id="board"[^>]* data-{name}="([^"]*)"', self.html)[1]

    @property
    def fields(self):
        found = re.findall(r'"hidden" form="controls" name="(\w+)" value="([^"]*)"', self.html)
        return {name: unescape(value) for name, value in found}

    @property
    def run(self):
        return Run.objects.get(pk=self.fields["run"])

    def post(self, **values):
        self.response = self.client.post(
            "/play/", self.fields | values, headers={"HX-Request": "true"}
        )
        if "Tiledeck-Board" in self.response:
            self.html = self.response.text
        return self.response

    def move(self, *directions, **values):
        """Without directions, it follows the hint."""
        return self.post(moves=",".join(directions or [self["hint"]]), **values)

    def play(self, letters):
        for start in range(0, len(letters), 64):
            assert self.move(*from_letters(letters[start : start + 64])).status_code == 200
        return self

    def finish(self):
        """Play on, not well, to the end."""
        while self["hint"]:
            assert self.move(*["left", "down", "right", "up"] * 16).status_code == 200
        return self


def run_at(player, cells, mode=Mode.CLASSIC, **fields):
    """A saved endless run that opens with these cells."""
    run = openings.fresh_run(Slot(mode), player, timezone.now())
    run.stored_terms["opening"] = run.cells = list(cells)
    vars(run).update(fields)
    run.save()
    return run


def finished_run(player, slot=None, letters=None):
    """A run played by the writer: these moves, or round and round to its end."""
    now = timezone.now()
    run = openings.fresh_run(slot or Slot(Mode.CLASSIC), player, now)
    run.kept_going = run.is_endless  # or the moves would stop at a 2048
    writer.move(run, writer.steps_for(run, from_letters(letters or "ldru" * 2000)), now)
    assert run.ending
    return Run.objects.get(pk=run.pk)


LAST_MERGE = (1024, 1024, 8, 16, *(32, 64, 128, 256), *(8, 16, 32, 64), *(32, 64, 128, 256))
"""Left makes 2048, and whichever tile follows locks the board."""
