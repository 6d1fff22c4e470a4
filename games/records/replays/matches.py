"""The frames of a finished match, in which nothing is hidden any more."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.matches import history, registry, state
from games.matches.history import MatchStep
from games.matches.models import Match
from games.matches.replay import Motion
from games.matches.table import words
from games.matches.table.ending import names_in
from games.matches.table.snapshot import snapshot_of
from games.records.models import MatchCheckpoint
from games.records.replays.checkpoints import checkpoint_fields
from games.records.replays.reels import WINDOW, Curve, Frame
from games.rules.seats import SEATS, PerSeat

MOST_REPLAYED = 500
"""A longer match gets checkpoints, the first time that its replay is opened."""


class MatchReel:
    def __init__(self, match: Match) -> None:
        self._match, self._game = match, registry.get(match.game)
        self._names = [format_html("<b><bdi>{}</bdi></b>", seat) for seat in match.seats.all()]
        self.length = match.version
        if self.length > MOST_REPLAYED and not match.checkpoints.exists():
            rows = [MatchCheckpoint(**fields) for fields in checkpoint_fields(match)]
            MatchCheckpoint.objects.bulk_create(rows, ignore_conflicts=True)

    def frames(self, first: int, last: int) -> Iterator[Frame]:
        """They must lie in one window."""
        version, steps = self._stretch_to(last)
        for number in range(first, last + 1):
            before = steps[number - version - 1] if number else None
            yield self._frame(before, steps[number - version], is_last=number == self.length)

    def curves(self) -> list[Curve]:
        scores_in = self._game.rules.scores
        if self.length <= MOST_REPLAYED:
            points = list(enumerate(scores_in(step.position) for step in self._all_steps))
        else:
            stored = self._match.checkpoints.order_by("version").values_list("version", "scores")
            points = [*stored, (self.length, scores_in(self._match.position))]
        return [[(version, scores[seat]) for version, scores in points] for seat in SEATS]

    @cached_property
    def _all_steps(self) -> list[MatchStep]:
        match = self._match
        return [MatchStep(0, "", 0, match.opening, match.opening_clocks), *match.replay()]

    def _stretch_to(self, last: int) -> tuple[int, list[MatchStep]]:
        """A version, and the steps from there to `last`. The first holds only its position."""
        if self.length <= MOST_REPLAYED:
            return 0, self._all_steps
        version, rules = max(0, last - 1) // WINDOW * WINDOW, self._game.rules
        stored = self._match.checkpoints.get(version=version)
        start = MatchStep(0, "", 0, rules.load(stored.position), PerSeat(*stored.clocks))
        steps = history.replay(rules, start.position, start.clocks, stored.actions.splitlines())
        return version, [start, *islice(steps, last - version)]

    def _frame(self, before: MatchStep | None, step: MatchStep, *, is_last: bool) -> Frame:
        replay, position = self._game.replay, step.position
        sentences, motion = [], Motion()
        if before is None:
            sentences.append(f"{self._names[position.turn]} starts.")
        elif step.action not in history.ENDINGS:
            name = self._names[step.seat]
            action = self._game.table.action_by(name, step.action, before.position.board)
            sentences.append(f"{action}.")
            motion = replay.motion(step.action, before.position, position)
        if is_last:
            sentences.append(self._ending())
        slots = replay.slots(position) | {"words": " ".join(sentences)}
        for seat, score in enumerate(self._game.rules.scores(position)):
            minutes, seconds = divmod(-(-step.clocks[seat] // 1000), 60)
            slots[f"turn{seat}"] = "On turn" if seat == position.turn and not is_last else ""
            slots[f"score{seat}"] = f"{score:,}"
            slots[f"clock{seat}"] = f"{minutes}:{seconds:02}"
        html: dict[str, str] = {name: SafeString(text) for name, text in slots.items()}
        return Frame(position.board, html, *motion)

    def _ending(self) -> str:
        final = snapshot_of(state.load(self._match.state), None, names_in(self._match), now=0)
        return f"<b>{words.headline(final)}.</b> {words.reason(final)}"
