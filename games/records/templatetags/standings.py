"""What other apps' pages show of the rankings."""

from typing import Any

from django import template

from games.records import charts
from games.records.rankings.histogram import histogram_for
from games.solo.models import Run

register = template.Library()


@register.inclusion_tag("records/histogram.html")
def daily_histogram(run: Run) -> dict[str, Any]:
    histogram = histogram_for(run)
    if histogram is None:
        return {}
    columns = charts.columns([bar.attempts for bar in histogram.bars])
    return {"histogram": histogram, "bars": list(zip(histogram.bars, columns, strict=True))}
