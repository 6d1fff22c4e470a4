"""The results of a series, as a file for its host."""

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from accounts.security.limits import Limit
from games.races import spreadsheet
from games.races.models import Series
from games.races.views.commands import hosted_series
from games.races.views.refusals import explains_refusals

_DOWNLOADS = Limit(
    "race downloads", count=30, seconds=600, message=_("You have downloaded too many results.")
)
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@require_safe
@explains_refusals
def as_workbook(request: HttpRequest, key: str) -> HttpResponse:
    series = _series_to_download(request, key)
    return _file(spreadsheet.workbook(series), _XLSX, f"race-{series.code}.xlsx")


@require_safe
@explains_refusals
def as_csv(request: HttpRequest, key: str) -> HttpResponse:
    series = _series_to_download(request, key)
    return _file(spreadsheet.csv_text(series), "text/csv; charset=utf-8", f"race-{series.code}.csv")


def _series_to_download(request: HttpRequest, key: str) -> Series:
    series = hosted_series(request, key)
    _DOWNLOADS.spend(series.host_id)
    return series


def _file(content: str | bytes, kind: str, name: str) -> HttpResponse:
    saving = content_disposition_header(True, name)
    return HttpResponse(content, kind, headers={"Content-Disposition": saving})
