"""The months that a calendar of dailies can show."""

from datetime import date

from django.core.exceptions import BadRequest
from django.http import HttpRequest
from django.utils.formats import date_format
from django.utils.translation import gettext as _

FIRST = date(2000, 1, 1)


def asked_for(request: HttpRequest, today: date) -> date:
    """The first day of the month in `?month=`, or of this one."""
    try:
        month = date.fromisoformat(f"{request.GET.get('month') or f'{today:%Y-%m}'}-01")
    except ValueError:
        why = _("A month is written like %(example)s.") % {"example": f"{today:%Y-%m}"}
        raise BadRequest(why) from None
    if not FIRST <= month <= today:
        first = date_format(FIRST, "YEAR_MONTH_FORMAT")
        raise BadRequest(_("The calendar runs from %(month)s to this month.") % {"month": first})
    return month


def shifted(first: date, by: int) -> date:
    year, month = divmod(first.year * 12 + first.month - 1 + by, 12)
    return date(year, month + 1, 1)
