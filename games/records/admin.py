"""Staff take scores off the rankings, and put them back."""

from math import log
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html

from accounts.admin.base import CheckedAdmin
from accounts.names import name_key
from games.records import too_lucky
from games.records.models.rankings import SCORES, Entry, Ranking, RemovedScore
from games.records.rankings import writer
from games.records.rankings.results import open_rankings

_Score = Entry | RemovedScore


def _score_rankings() -> dict[str, str]:
    rankings = open_rankings(timezone.now())
    return {ranking.key: _title(ranking) for ranking in rankings if ranking.kind in SCORES}


def _title(ranking: Ranking) -> str:
    return f"{ranking.label}, this week" if ranking.since else f"{ranking.label}, all time"


class _RankingFilter(admin.SimpleListFilter):
    title = parameter_name = "ranking"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return list(_score_rankings().items())

    def queryset(self, request: HttpRequest, queryset: QuerySet[Entry]) -> QuerySet[Entry]:
        if self.value() is None:
            return queryset
        return queryset.filter(ranking__in=_score_rankings().keys() & {self.value()})


class _ReasonFilter(admin.SimpleListFilter):
    title = parameter_name = "reason"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("tiles", "Lucky tiles"), ("moderator", "A moderator")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() is None:
            return queryset
        return queryset.filter(is_too_lucky=self.value() == "tiles")


class _ScoreList(CheckedAdmin):
    """A list with one action and no forms. Both lists use the permissions of Entry."""

    list_display_links = None
    search_fields = ("run__player__name_key",)

    @admin.display(description="player")
    def name(self, score: _Score) -> str:
        return str(score.run and score.run.player)

    @admin.display(ordering="run__score")
    def score(self, score: _Score) -> str:
        assert score.run
        replay = reverse("records:run_replay", args=[score.run.pk])
        return format_html('<a href="{}">{}</a>', replay, f"{score.run.score:,}")

    @admin.display(ordering="run__finished_at")
    def finished(self, score: _Score) -> Any:
        return score.run and score.run.finished_at

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).select_related("run__player").defer("run__moves")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        key = name_key(search_term)
        return (queryset.filter(run__player__name_key__contains=key) if key else queryset), False

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("records.change_entry")

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_moderate_permission(request) or request.user.has_perm("records.view_entry")

    def _never(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_add_permission = has_change_permission = has_delete_permission = _never


@admin.register(Entry)
class RankedScoreAdmin(_ScoreList):
    list_display = ("name", "score", "listed_in", "finished")
    list_filter = (_RankingFilter,)
    fields = list_display
    ordering = ("-value",)
    actions = ("take_off",)

    @admin.display(description="ranking")
    def listed_in(self, entry: Entry) -> str:
        return _title(Ranking.from_key(entry.ranking))

    def get_queryset(self, request: HttpRequest) -> QuerySet[Entry]:
        return super().get_queryset(request).filter(ranking__in=list(_score_rankings()))

    @admin.action(description="Take selected scores off the rankings", permissions=["moderate"])
    def take_off(self, request: HttpRequest, entries: QuerySet[Entry]) -> None:
        runs = {entry.run for entry in entries if entry.run}
        for run in runs:
            writer.take_off(run)
            self.log_change(request, run.player, f"Took {run.score:,} off the {run} rankings.")
        took = f"Took {len(runs)} score{pluralize(len(runs))} off the rankings."
        self.message_user(request, f"{took} See Removed scores to undo this.")


@admin.register(RemovedScore)
class RemovedScoreAdmin(_ScoreList):
    list_display = ("name", "score", "game", "finished", "removed_at", "reason")
    list_filter = (_ReasonFilter,)
    fields = list_display
    ordering = ("-removed_at",)
    actions = ("put_back",)

    def game(self, removed: RemovedScore) -> str:
        return str(removed.run)

    def reason(self, removed: RemovedScore) -> str:
        if not removed.is_too_lucky:
            return "A moderator took it off"
        evidence = removed.run.tile_check.evidence
        sentence = "Its tiles were as lucky as 1 run in 10<sup>{}</sup>, over {} moves"
        return format_html(sentence, int(evidence.log_odds / log(10)), f"{evidence.moves:,}")

    def get_queryset(self, request: HttpRequest) -> QuerySet[RemovedScore]:
        return super().get_queryset(request).select_related("run__tile_check")

    @admin.action(description="Put selected scores back", permissions=["moderate"])
    def put_back(self, request: HttpRequest, removed: QuerySet[RemovedScore]) -> None:
        runs = [score.run for score in removed]
        for run in runs:
            too_lucky.put_back(run)
            self.log_change(request, run.player, f"Put {run.score:,} back on the {run} rankings.")
        self.message_user(request, f"Put {len(runs)} score{pluralize(len(runs))} back.")
