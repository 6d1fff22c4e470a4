"""The sentence for each of the coach's reasons."""

from games.bots.solo.coach import Moment
from games.bots.solo.reasons import Mistake

_SENTENCES = {
    Mistake.CERTAIN_LOCK: "Any new tile would lock the board after this move.",
    Mistake.RISKED_LOCK: "The next tile could lock the board: the chance was {percent}%.",
    Mistake.RISKED_LOCK_SOON: (
        "The board could lock within two more moves, however well you played them."
    ),
    Mistake.MISSED_CORNER: "{better} would have put your largest tile, the {tile}, in a corner.",
    Mistake.MERGED_OUTSIDE_CORNER: (
        "Your new largest tile, the {tile}, was made away from the corner."
    ),
    Mistake.LEFT_CORNER: "Your largest tile, the {tile}, left its corner.",
    Mistake.RISKED_CORNER: "The next tile could force your {tile} out of its corner.",
    Mistake.MISSED_WAY_TO_CORNER: (
        "{better} would have opened a way for your {tile} to reach a corner."
    ),
    Mistake.MISSED_MERGE: "{better} would have merged your two {tile}s.",
    Mistake.PARTED_EQUAL_TILES: "This move parted your two {tile}s.",
    Mistake.PARTED_LARGEST_TILES: "This move parted your {tile} and your {second}.",
    Mistake.CROWDED: (
        "The board was filling up. {better} would have left {room} empty cells, not {left}."
    ),
}


def reason_for(moment: Moment) -> str:
    """Empty where the coach has no plain reason."""
    if moment.reason is None:
        return ""
    code, params = moment.reason
    return _SENTENCES[code].format(better=moment.better.capitalize(), **params)
