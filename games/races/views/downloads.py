"""The results of a series, as a file for its host."""

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from accounts.security.limits import Limit
from games.races import spreadsheet
from games.races.views.commands import hosted_series
from games.races.views.refusals import explains_refusals

_DOWNLOADS = Limit(
    "race downloads", count=30, seconds=600, message=_("You have downloaded too many results.")
)
_WRITERS_AND_TYPES = {
    "csv": (spreadsheet.csv_text, "text/csv; charset=utf-8"),
    "xlsx": (
        spreadsheet.workbook,
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ),
}


@require_safe
@explains_refusals
def results(request: HttpRequest, key: str, suffix: str) -> HttpResponse:
    series = hosted_series(request, key)
    _DOWNLOADS.spend(series.host_id)
    write, content_type = _WRITERS_AND_TYPES[suffix]
    disposition = content_disposition_header(True, f"race-{series.code}.{suffix}")
    return HttpResponse(write(series), content_type, headers={"Content-Disposition": disposition})
