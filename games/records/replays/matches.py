"""The frames of a finished match, in which nothing is hidden any more."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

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

    @property
    def last_playable(self) -> int:
        return self.length - 1 - self._match.actions.endswith(f" {history.TOO_LONG}\n")

    def frames(self, first: int, last: int) -> Iterator[Frame]:
        """They must lie in one window."""
        version, steps = self._stretch_to(last)
        starts = self._turn_starts(version)
        for number in range(first, last + 1):
            before = steps[number - version - 1] if number else None
            frame = self._frame(before, steps[number - version], is_last=number == self.length)
            earlier = starts[max(bisect_left(starts, number) - 1, 0)]
            later = starts[min(bisect_right(starts, number), len(starts) - 1)]
            yield frame._replace(turns=(earlier, later))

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

    def _turn_starts(self, version: int) -> list[int]:
        """The frames at which turns begin, in a stretch and the one on each side of it.

        The two ends are among them, so a turn that is longer than a stretch takes two steps.
        """
        if self.length <= MOST_REPLAYED:
            start, lines = 0, self._match.actions.splitlines()
        else:
            start = max(0, version - WINDOW)
            near = self._match.checkpoints.filter(version__range=(start, version + WINDOW))
            lines = "\n".join(near.order_by("version").values_list("actions", flat=True)).split(
                "\n"
            )
        # A resignation or another ending starts no turn, whoever makes it.
        played = (line.split(" ", 2)[1:] for line in lines)
        seats = [seat for seat, action in played if action not in history.ENDINGS]
        changes = (start + n for n in range(1, len(seats)) if seats[n] != seats[n - 1])
        return [start, *changes, start + len(lines)]

    def _frame(self, before: MatchStep | None, step: MatchStep, *, is_last: bool) -> Frame:
        replay, position = self._game.replay, step.position
        sentences, motion = [], Motion()
        if before is None:
            sentences.append(format_html(_("{name} starts."), name=self._names[position.turn]))
        elif step.action not in history.ENDINGS:
            name = self._names[step.seat]
            action = self._game.table.action_by(name, step.action, before.position.board)
            sentences.append(_as_sentence(action))
            motion = replay.motion(step.action, before.position, position)
        if is_last:
            sentences.append(self._ending())
        slots = replay.slots(position) | {"words": format_html_join(" ", "{}", zip(sentences))}
        for seat, score in enumerate(self._game.rules.scores(position)):
            minutes, seconds = divmod(-(-step.clocks[seat] // 1000), 60)
            slots[f"turn{seat}"] = _("On turn") if seat == position.turn and not is_last else ""
            slots[f"score{seat}"] = intcomma(score)
            slots[f"clock{seat}"] = f"{minutes}:{seconds:02}"
        return Frame(position.board, slots, *motion)

    def _ending(self) -> SafeString:
        final = snapshot_of(state.load(self._match.state), None, names_in(self._match), now=0)
        return format_html("<b>{}</b> {}", _as_sentence(words.headline(final)), words.reason(final))


def _as_sentence(html: str) -> SafeString:
    # Translators: Ends a line such as "Ada wins" with a full stop.
    return format_html(pgettext("sentence", "{words}."), words=SafeString(html))
