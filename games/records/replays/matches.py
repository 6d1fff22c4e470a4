"""The frames of a finished match, in which nothing is hidden any more."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from math import ceil

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.matches import checkpoints, history, registry, state
from games.matches.history import MatchStep
from games.matches.models import Match
from games.matches.page.ending import names_in
from games.matches.page.snapshots import snapshot_of
from games.matches.replay import Motion
from games.matches.table import words
from games.records.replays.frames import Curve, Frame
from games.rules.seats import SEATS

MOST_REPLAYED = 500
"""A match with more actions than this is replayed, and its graph drawn, from checkpoints."""


class MatchFrames:
    def __init__(self, match: Match) -> None:
        self._match, self._game = match, registry.get(match.game)
        self._names = [format_html("<b><bdi>{}</bdi></b>", seat) for seat in match.seats.all()]
        self.length = match.version

    @property
    def last_playable(self) -> int:
        # A match that grew too long ends with an extra line, after its last real action.
        was_too_long = self._match.actions.endswith(f" {history.TOO_LONG}\n")
        return self.length - (2 if was_too_long else 1)

    def between(self, first: int, last: int) -> Iterator[Frame]:
        start, starts = max(0, first - 1), self._turn_starts()
        steps = self._steps_between(start, last)
        for number in range(first, last + 1):
            before = steps[number - start - 1] if number else None
            turn = bisect_right(starts, number)
            frame = self._frame(number, turn, before, steps[number - start])
            earlier = starts[max(bisect_left(starts, number) - 1, 0)]
            later = starts[turn] if turn < len(starts) else self.length
            yield frame._replace(turns=(earlier, later))

    def curves(self) -> list[Curve]:
        match, scores_in = self._match, self._game.rules.scores
        points: list[tuple[int, Sequence[int]]]
        if self.length <= MOST_REPLAYED:
            points = list(enumerate(scores_in(step.position) for step in self._all_steps))
        else:
            points = [(0, scores_in(match.opening)), *checkpoints.scores_of(match)]
            points.append((self.length, scores_in(match.position)))
        return [[(version, scores[seat]) for version, scores in points] for seat in SEATS]

    @cached_property
    def _all_steps(self) -> list[MatchStep]:
        return checkpoints.steps_between(self._match, 0, self.length)

    def _steps_between(self, start: int, stop: int) -> list[MatchStep]:
        if self.length <= MOST_REPLAYED:
            return self._all_steps[start : stop + 1]
        return checkpoints.steps_between(self._match, start, stop)

    def _turn_starts(self) -> list[int]:
        """The frames at which turns begin. They are read from the log, with no replay."""
        seats = history.seats_that_acted(self._match.actions.splitlines())
        if len(seats) < self.length:  # A resignation or the like cut the last turn short.
            seats.append(self._match.position.turn)
        return [0, *(n for n in range(1, len(seats)) if seats[n] != seats[n - 1])]

    def _name(self, seat: int, *, is_inherited: bool) -> SafeString:
        if is_inherited:
            return format_html("<b>{}</b>", words.earlier_player(seat))
        return self._names[seat]

    def _frame(self, number: int, turn: int, before: MatchStep | None, step: MatchStep) -> Frame:
        match, is_last = self._match, number == self.length
        is_inherited = match.inherited > 0 and number <= match.inherited
        replay, position = self._game.replay, step.position
        sentences, motion = [], Motion()
        if before is None:
            name = self._name(position.turn, is_inherited=is_inherited)
            sentences.append(format_html(_("{name} starts."), name=name))
        elif step.action not in history.ENDINGS:
            name = self._name(step.seat, is_inherited=is_inherited)
            action = self._game.table.action_by(name, step.action, before.position.board)
            sentences.append(_as_sentence(action))
            motion = replay.motion(step.action, before.position, position)
        if match.from_replay and number == match.inherited:
            person = next(seat.number for seat in match.seats.all() if not seat.bot)
            sentences.append(format_html(_("{name} took over here."), name=self._names[person]))
        if is_last:
            sentences.append(self._ending())
        slots = replay.slots(position) | {"words": format_html_join(" ", "{}", zip(sentences))}
        for seat, score in enumerate(self._game.rules.scores(position)):
            minutes, seconds = divmod(ceil(step.clocks[seat] / 1000), 60)
            is_on_turn = seat == position.turn and not is_last
            slots[f"turn{seat}"] = _("Turn %(number)s") % {"number": turn} if is_on_turn else ""
            slots[f"score{seat}"] = intcomma(score)
            slots[f"clock{seat}"] = f"{minutes}:{seconds:02}"
        return Frame(position.board, slots, *motion)

    def _ending(self) -> SafeString:
        final = snapshot_of(state.load(self._match.state), None, names_in(self._match), now=0)
        return format_html("<b>{}</b> {}", _as_sentence(words.headline(final)), words.reason(final))


def _as_sentence(html: str) -> SafeString:
    # Translators: Ends a line such as "Ada wins" with a full stop.
    return format_html(pgettext("sentence", "{words}."), words=SafeString(html))
