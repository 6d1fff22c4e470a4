"""The sentence for each of the coach's reasons."""

from django.utils.translation import gettext_lazy as _

from games.coach.reasons import Explanation, Mistake
from games.coach.review import Moment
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


def reason_for(moment: Moment) -> str:
    """Empty where the coach has no plain reason."""
    return sentence_for(moment.reason, moment.better) if moment.reason else ""


def sentence_for(reason: Explanation, better: Direction) -> str:
    return _SENTENCES[Mistake(reason.code)] % {"better": DIRECTIONS[better], **reason.params}
