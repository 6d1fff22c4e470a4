"""Reads the text of the editor's field for a board."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.rules.board import Cells, side_of
from games.solo import notation
from games.solo.models.terms import ROUND_SIDES

_LONGEST_BOARD = 8000


def read_opening(text: str, usual_side: int) -> Cells:
    """A typed or pasted board of either size. Blank text is an empty board of the usual size."""
    if len(text) > _LONGEST_BOARD:
        raise ValidationError(_("This text is too long to be a board. Paste only its cells."))
    cells = notation.read_any_board(text, usual_side) or (0,) * usual_side**2
    if (side := side_of(cells)) not in ROUND_SIDES:
        fault = _("A round is played on 4×4 or 5×5, but this board is %(side)s×%(side)s.")
        raise ValidationError(fault % {"side": side})
    return cells
