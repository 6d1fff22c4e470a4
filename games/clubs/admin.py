"""Staff moderate clubs: their names, their members' names and who hosts them. They see no games."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils.html import format_html

from accounts.admin.base import CheckedAdmin
from accounts.names import NameField
from games.clubs.members import writer
from games.clubs.members.forms import ClubNameField
from games.clubs.models import Club, Member, Status
from games.rules.refusals import Refused


class _ClubForm(forms.ModelForm):  # type: ignore[type-arg]
    name = ClubNameField()


class _MemberForm(forms.ModelForm):  # type: ignore[type-arg]
    name = NameField()


@admin.register(Club)
class ClubAdmin(CheckedAdmin):
    form = _ClubForm
    list_display = ("name", "member_list", "is_open", "created_at")
    fields = list_display
    readonly_fields = ("member_list", "created_at")
    search_fields = ("name", "=code")
    ordering = ("-id",)

    @admin.display(description="members", ordering="member_count")
    def member_list(self, club: Any) -> str:
        members = reverse("admin:clubs_member_changelist", query={"club": club.pk})
        return format_html('<a href="{}">{}</a>', members, club.member_count)

    def get_queryset(self, request: HttpRequest) -> Any:
        present = Count("members", filter=Q(members__status=Status.IN))
        return super().get_queryset(request).annotate(member_count=present)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Club, form: Any, change: bool) -> None:
        obj.save(update_fields=["name", "is_open"])

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """The right to delete a club covers all that is in it, which is too much to list."""
        names = [str(club) for club in objs]
        return names, {"clubs": len(names)}, set(), []

    def delete_model(self, request: HttpRequest, obj: Club) -> None:
        writer.delete(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Club]) -> None:
        for club in queryset:
            writer.delete(club)


@admin.register(Member)
class MemberAdmin(CheckedAdmin):
    """It uses the permissions of Club."""

    form = _MemberForm
    list_display = ("name", "club", "player_name", "is_host", "status", "joined_at")
    fields = list_display
    readonly_fields = list_display[1:]
    list_filter = ("is_host",)
    list_select_related = ("club", "player")
    search_fields = ("name", "club__name")
    ordering = ("-id",)
    actions = ("appoint", "remove", "let_back_in")

    @admin.display(description="player")
    def player_name(self, member: Member) -> str:
        return member.player.plain_name if member.player else ""

    def get_queryset(self, request: HttpRequest) -> QuerySet[Member]:
        return super().get_queryset(request).exclude(name="")

    def save_model(self, request: HttpRequest, obj: Member, form: Any, change: bool) -> None:
        with suppress(Refused):
            writer.rename(obj, form.cleaned_data["name"])

    @admin.action(description="Make selected members hosts", permissions=["change"])
    def appoint(self, request: HttpRequest, members: QuerySet[Member]) -> None:
        present = members.filter(status=Status.IN)
        self._change(request, present, partial(writer.set_host, is_host=True), "Appointed")

    @admin.action(description="Remove selected members from their clubs", permissions=["change"])
    def remove(self, request: HttpRequest, members: QuerySet[Member]) -> None:
        self._change(request, members.filter(status=Status.IN), writer.remove, "Removed")

    @admin.action(description="Let selected members back in", permissions=["change"])
    def let_back_in(self, request: HttpRequest, members: QuerySet[Member]) -> None:
        self._change(request, members.filter(status=Status.REMOVED), writer.let_back_in, "Let in")

    def _change(
        self,
        request: HttpRequest,
        members: QuerySet[Member],
        change: Callable[[Member], None],
        done: str,
    ) -> None:
        count = 0
        for member in members:
            with suppress(Refused):
                change(member)
                self.log_change(request, member, f"{done}.")
                count += 1
        self.message_user(request, f"{done} {count} member{pluralize(count)}.")

    def log_change(self, request: HttpRequest, obj: Any, message: Any) -> Any:
        """The entry is about the player, so that it is in their export and goes with them."""
        what = message if isinstance(message, str) else "Renamed."
        return super().log_change(request, obj.player, f"In club {obj.club_id}: {what}")

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("clubs.change_club")

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_change_permission(request) or request.user.has_perm("clubs.view_club")

    def _never(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_add_permission = has_delete_permission = _never
