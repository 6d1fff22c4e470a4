"""The months that a calendar of dailies can show."""

from datetime import date

from django.core.exceptions import BadRequest
from django.http import HttpRequest

FIRST = date(2000, 1, 1)


def asked_for(request: HttpRequest, today: date) -> date:
    """The first day of the month in `?month=`, or of this one."""
    try:
        month = date.fromisoformat(f"{request.GET.get('month') or f'{today:%Y-%m}'}-01")
    except ValueError:
        raise BadRequest(f"A month is written like {today:%Y-%m}.") from None
    if not FIRST <= month <= today:
        raise BadRequest(f"The calendar runs from {FIRST:%B %Y} to this month.")
    return month


def shifted(first: date, by: int) -> date:
    year, month = divmod(first.year * 12 + first.month - 1 + by, 12)
    return date(year, month + 1, 1)
