"""What pages show of the rankings."""

from collections.abc import Iterable
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.html.text_cache import cached_text
from games.matches.ratings.models import Rating
from games.records import charts
from games.records.rankings.histogram import histogram_for
from games.records.rankings.standings import Standing
from games.solo.models import Run

register = template.Library()


@register.simple_tag
def standing_rows(standings: Iterable[Standing], viewer_id: int | None) -> SafeString:
    return SafeString("".join(standing_row(row, row.player_id == viewer_id) for row in standings))


@register.simple_tag
@cached_text(maxsize=1024)
def standing_row(standing: Standing, is_own: bool) -> SafeString:
    """Cached, since drawing fifty rows takes twice as long as all the rest of their page."""
    rating = Rating(shown=standing.rating or 0, matches=standing.matches or 0)
    context = {"standing": standing, "is_own": is_own, "rating": rating}
    return render_to_string("records/rankings/standing.html", context)


@register.inclusion_tag("records/rankings/histogram.html")
def daily_histogram(run: Run) -> dict[str, Any]:
    histogram = histogram_for(run)
    if histogram is None:
        return {}
    columns = charts.columns([bar.attempts for bar in histogram.bars])
    return {"histogram": histogram, "bars": list(zip(histogram.bars, columns, strict=True))}
