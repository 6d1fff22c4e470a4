"""Moderators take players' rounds down, and admins put them on the map."""

from typing import Any

from django.contrib import admin, messages
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from accounts.admin.base import CheckedAdmin
from games.solo import words
from games.solo.admin import numbers
from games.solo.models import PlayerRound, Round
from games.solo.rounds.by_players import links, writer


@admin.register(PlayerRound)
class PlayerRoundAdmin(CheckedAdmin):
    """A list with actions and no form, since a published round is fixed."""

    list_display = ("title", "idea", "maker", "goal", "published_at", "taken_down_at")
    list_display_links = None
    list_select_related = ["maker"]
    fields = list_display
    search_fields = ["name", "idea", "maker__username"]
    search_help_text = "A round’s link, its name or its maker."
    ordering = ["-pk"]
    actions = ["take_down", "put_back", "put_on_map"]
    view_on_site = False

    @admin.display(description="Round", ordering="name")
    def title(self, round_: PlayerRound) -> str:
        return format_html('<a href="{}">{}</a>', round_.get_absolute_url(), round_.name or round_)

    @admin.display(description="Goal")
    def goal(self, round_: PlayerRound) -> str:
        return words.goal_label(round_.goal)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[PlayerRound], search_term: str
    ) -> tuple[QuerySet[PlayerRound], bool]:
        found, _ = super().get_search_results(request, queryset, search_term)
        return found | queryset.filter(token=links.token_in(search_term)), False

    @admin.action(description="Take selected rounds down", permissions=["moderate"])
    def take_down(self, request: HttpRequest, selected: QuerySet[PlayerRound]) -> None:
        self._report(request, writer.take_down(selected), "Taken down")

    @admin.action(description="Put selected rounds back up", permissions=["moderate"])
    def put_back(self, request: HttpRequest, selected: QuerySet[PlayerRound]) -> None:
        self._report(request, writer.put_back(selected), "Put back up")

    def _report(self, request: HttpRequest, changed: list[PlayerRound], what: str) -> None:
        for round_ in changed:
            # The log outlives the maker, so it doesn't get the name that they typed.
            self.log_change(request, PlayerRound(pk=round_.pk), f"{what}.")
        messages.success(request, f"{what}: {len(changed)}.")

    @admin.action(description="Put selected rounds on the map", permissions=["map"])
    def put_on_map(self, request: HttpRequest, selected: QuerySet[PlayerRound]) -> None:
        for round_ in selected.order_by("pk"):
            messages.add_message(request, *self._copy_to_map(request, round_))

    def _copy_to_map(self, request: HttpRequest, round_: PlayerRound) -> tuple[int, str]:
        """The copy goes at the end of the map. The player's round keeps its link and results."""
        if round_.taken_down_at:
            return messages.ERROR, f"“{round_.name}” was taken down. Put it back up first."
        number = numbers.next_number()
        for earlier in Round.objects.filter(seed=round_.seed):
            if earlier.terms == round_.terms:
                return messages.INFO, f"“{round_}” is on the map already, as {earlier}."
        if number > numbers.HIGHEST:
            return messages.ERROR, f"The map ends at round {numbers.HIGHEST}, which is taken."
        copied = {name: getattr(round_, name) for name in ("name", "idea", "seed", "solution")}
        try:
            with transaction.atomic():
                numbers.stop_counting_earlier_runs(number)
                added = Round.objects.create(
                    number=number, **Round.fields_for(round_.terms), **copied
                )
        except IntegrityError:
            return messages.ERROR, f"Round {number} was added just now. Look at it, and try again."
        self.log_addition(request, added, "Copied from a player’s round.")
        link = format_html('<a href="{}">{}</a>', added.get_admin_url(), added)
        return messages.SUCCESS, format_html("“{}” is on the map, as {}.", round_, link)

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("solo.change_playerround")

    def has_map_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("solo.add_round")

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_map_permission(request) or super().has_view_permission(request, obj)

    def _never(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_add_permission = has_change_permission = has_delete_permission = _never
