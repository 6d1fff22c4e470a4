"""The words of a run's review: the coach's reasons, its marks, habits, and luck."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.coach.reasons import Explanation, Mistake
from games.coach.review import Mark, Moment
from games.coach.review.habits import Habit, Lapse
from games.records.replays.words import DIRECTIONS
from games.rules.board import Direction

_SENTENCES = {
    Mistake.CERTAIN_LOCK: _("Any new tile would lock the board after this move."),
    Mistake.RISKED_LOCK: _("The next tile could lock the board: the chance was %(percent)s%%."),
    Mistake.RISKED_LOCK_SOON: _(
        "The board could lock within two more moves, however well you played them."
    ),
    # Translators: Here and below, "better" names the better move, such as "Left". It may be quoted.
    Mistake.MISSED_CORNER: _(
        "%(better)s would have put your largest tile, the %(tile)s, in a corner."
    ),
    Mistake.MERGED_OUTSIDE_CORNER: _(
        "Your new largest tile, the %(tile)s, was made away from the corner."
    ),
    Mistake.LEFT_CORNER: _("Your largest tile, the %(tile)s, left its corner."),
    Mistake.RISKED_CORNER: _("The next tile could force your %(tile)s out of its corner."),
    Mistake.MISSED_WAY_TO_CORNER: _(
        "%(better)s would have opened a way for your %(tile)s to reach a corner."
    ),
    Mistake.MISSED_MERGE: _("%(better)s would have merged your two %(tile)ss."),
    Mistake.PARTED_EQUAL_TILES: _("This move parted your two %(tile)ss."),
    Mistake.PARTED_LARGEST_TILES: _("This move parted your %(tile)s and your %(second)s."),
    # Translators: "room" is always 2 or more.
    Mistake.CROWDED: _(
        "The board was filling up. %(better)s would have left %(room)s empty cells, not %(left)s."
    ),
    Mistake.MERGED_TOO_SOON: _(
        "This move made your %(tile)s away from the corners. "
        "%(better)s would have saved the two %(second)ss for later."
    ),
    Mistake.MISSED_LINE_UP: _("%(better)s would have left two %(tile)ss lined up to merge."),
    Mistake.AWAY_FROM_WALLS: _(
        "This move left your %(tile)s away from every wall. "
        "%(better)s would have left it against one."
    ),
    Mistake.BLOCKED_IN_ROW: _(
        "This move left your %(tile)s with smaller tiles on both sides of it in its row. "
        "%(better)s would have avoided that."
    ),
    Mistake.BLOCKED_IN_COLUMN: _(
        "This move left your %(tile)s with smaller tiles both above and below it. "
        "%(better)s would have avoided that."
    ),
    Mistake.FAR_FROM_CORNER: _(
        "%(better)s would have left your largest tile, the %(tile)s, nearer to a corner."
    ),
    Mistake.MISSED_WAY_TO_WALL: _(
        "%(better)s would have given your %(tile)s a much better chance to reach a wall next move."
    ),
    Mistake.MISSED_NEIGHBOUR: _(
        "%(better)s would have left your %(second)s next to your %(tile)s."
    ),
    Mistake.WEDGED_TILE: _(
        "This move left the %(small)s wedged between your %(tile)s and your %(second)s."
    ),
    # Translators: A row or column is in order if its tiles only rise or only fall along it.
    Mistake.OUT_OF_ORDER: _(
        "This move left more rows and columns out of order of size: %(lines)s, "
        "where %(better)s would have left %(fewer)s."
    ),
}

MARKS = {
    Mark.BEST: pgettext_lazy("label of a count of moves", "Best"),
    Mark.GOOD: pgettext_lazy("label of a count of moves", "Good"),
    Mark.INACCURACY: pgettext_lazy("label of a count of moves", "Inaccuracies"),
    Mark.MISTAKE: pgettext_lazy("label of a count of moves", "Mistakes"),
    Mark.BLUNDER: pgettext_lazy("label of a count of moves", "Blunders"),
}

_HABITS = {
    Habit.CORNER: (
        _("Keep your largest tile in one corner"),
        _("It was in a corner after %(percent)s%% of your moves."),
        _(
            "Pick the bottom left, say, and play Left and Down. "
            "Play Right only when the bottom row is full, and Up only when nothing else moves."
        ),
    ),
    Habit.NEIGHBOUR: (
        _("Build your next largest tile beside the largest"),
        _("The two touched after %(percent)s%% of your moves."),
        _("Line your large tiles up along one wall, so that each can merge into the next."),
    ),
    Habit.CARE: (
        _("Slow down when the board is nearly full"),
        _("With two empty cells or fewer, %(percent)s%% of your moves were good ones."),
        _("Picture the board after each slide. Choose one that leaves equal tiles side by side."),
    ),
    Habit.ORDER: (
        _("Keep small tiles from between large ones"),
        _("Your board was free of such trapped tiles after %(percent)s%% of your moves."),
        _("When one is caught, build it up to its neighbour’s size before anything else."),
    ),
    Habit.ROOM: (
        _("Merge when the board is crowded"),
        _("With three empty cells or fewer, you took %(percent)s%% of your chances to merge."),
        _("Every move adds a tile, and only a merge takes one away."),
    ),
}
"""The advice, what the game showed, and how to follow the advice."""

_USUAL_LUCK = 0.2
"""Tiles are ordinary if they lie within this share of games from the middle."""


def habit(lapse: Lapse) -> dict[str, str]:
    advice, measure, how = map(str, _HABITS[lapse.habit])
    return {"advice": advice, "measure": measure % {"percent": int(100 * lapse.share)}, "how": how}


def luck(kinder_than: float) -> str:
    percent = min(99, max(1, round(100 * kinder_than)))
    if abs(kinder_than - 0.5) <= _USUAL_LUCK:
        sentence = _("Your tiles were ordinary: kinder than in %(percent)s%% of games.")
    elif kinder_than > 0.5:
        sentence = _("Your tiles were kind: kinder than in %(percent)s%% of games.")
    else:
        sentence = _("Your tiles were unkind: harsher than in %(percent)s%% of games.")
        percent = 100 - percent
    return sentence % {"percent": percent}


def survival(chance: float) -> str:
    """In steps of 5%, since it rests on few games."""
    percent = 5 * round(20 * chance)
    if percent == 0:
        return str(_("Almost no chance"))
    if percent == 100:
        return str(_("Almost sure to survive"))
    return _("About %(percent)s%% to survive") % {"percent": percent}


def reason_for(moment: Moment) -> str:
    """Empty where the coach has no plain reason."""
    return sentence_for(moment.reason, moment.better) if moment.reason else ""


def sentence_for(reason: Explanation, better: Direction) -> str:
    return _SENTENCES[Mistake(reason.code)] % {"better": DIRECTIONS[better], **reason.params}
