"""Players in the admin, and the admin's own name and log-in."""

from collections.abc import Callable
from typing import Any

from axes.models import AccessAttempt
from django.contrib import admin, messages
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.models import Group
from django.db import IntegrityError
from django.db.models import ManyToManyField, QuerySet
from django.forms import CheckboxSelectMultiple
from django.http import HttpRequest, HttpResponse

from accounts.forms import LogInForm
from accounts.guests import known_player
from accounts.models import Player
from accounts.names import name_key


class StaffLogInForm(LogInForm, AdminAuthenticationForm):
    error_messages = LogInForm.error_messages | {
        "invalid_login": "That name and password don’t match a staff account."
    }


admin.site.login_form = StaffLogInForm
admin.site.site_header = admin.site.site_title = "Tiledeck admin"
admin.site.index_title = "Run the site"

_RIGHTS = ("is_staff", "is_superuser", "groups", "user_permissions")
_DATES = ("date_joined", "last_seen", "last_login")


class _TickBoxes(admin.ModelAdmin):  # type: ignore[type-arg]
    """Tick boxes for rights. Screen readers can't name the parts of Django's two-list picker."""

    filter_horizontal = ()
    formfield_overrides = {ManyToManyField: {"widget": CheckboxSelectMultiple({"class": "ticks"})}}


admin.site.unregister(Group)


@admin.register(Group)
class RoleAdmin(_TickBoxes, GroupAdmin):
    pass


@admin.register(Player)
class PlayerAdmin(_TickBoxes, UserAdmin):  # type: ignore[type-arg]
    list_display = ("name", "email", "standing", "date_joined", "last_seen")
    list_filter = ("is_guest", "is_active", "is_staff")
    search_fields = ("name_key", "email")
    ordering = ("-id",)
    actions = ("suspend", "reinstate", "unlock")
    readonly_fields = _DATES
    fieldsets = (
        (None, {"fields": ("username", "email", "password", "is_active")}),
        ("Dates", {"fields": _DATES}),
        ("Staff rights", {"fields": _RIGHTS}),
    )

    @admin.display(ordering="name_key")
    def name(self, player: Player) -> str:
        return str(player)

    @admin.display(ordering="is_active")
    def standing(self, player: Player) -> str:
        if not player.is_active:
            return "Suspended"
        return "Guest" if player.is_guest else "Staff" if player.is_staff else "Account"

    @admin.action(description="Suspend selected players", permissions=["change"])
    def suspend(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self._set_active(request, players.exclude(pk=request.user.pk or 0), active=False)

    @admin.action(description="Lift the suspension of selected players", permissions=["change"])
    def reinstate(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self._set_active(request, players, active=True)

    @admin.action(description="Forget failed log-ins of selected players", permissions=["change"])
    def unlock(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        AccessAttempt.objects.filter(username__in=players.values("name_key")).delete()
        self.message_user(request, "They can try to log in again at once.")

    def _set_active(self, request: HttpRequest, players: QuerySet[Player], *, active: bool) -> None:
        done = "Reinstated" if active else "Suspended"
        others = players.filter(is_active=not active)
        changing = [player for player in others if self.has_change_permission(request, player)]
        for player in changing:
            player.is_active = active
            player.save(update_fields=["is_active"])
            self.log_change(request, player, f"{done}.")
        count = len(changing)
        level = messages.SUCCESS if count else messages.WARNING
        self.message_user(request, f"{done} {count} player{'' if count == 1 else 's'}.", level)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Player], search_term: str
    ) -> tuple[QuerySet[Player], bool]:
        key = name_key(search_term)
        number = key.removeprefix("guest ")
        if number != key and number.isdecimal() and len(number) < 19:
            return queryset.filter(pk=int(number), is_guest=True), False
        by_name = queryset.filter(name_key__contains=key, is_guest=False)
        return (by_name | queryset.filter(email__icontains=key) if key else queryset), False

    def get_fieldsets(self, request: HttpRequest, obj: Player | None = None) -> Any:
        if obj and obj.is_guest:
            return [(None, {"fields": ("is_active", *_DATES)})]
        return super().get_fieldsets(request, obj)

    def get_readonly_fields(self, request: HttpRequest, obj: Player | None = None) -> Any:
        return _DATES if _is_superuser(request) else _DATES + _RIGHTS

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "is_active":
            kwargs["help_text"] = "Clear this to suspend the player and end their sessions."
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    # A moderator who could set another staff member's password would gain their rights.

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return _may_manage(request, obj) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return _may_manage(request, obj) and super().has_delete_permission(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """The right to delete a player covers their games, which have no delete page."""
        listed, counts, _, protected = super().get_deleted_objects(objs, request)
        refused = {"staff member" for player in objs if not _may_manage(request, player)}
        return listed, counts, refused, protected

    def add_view(self, *args: Any, **kwargs: Any) -> HttpResponse:
        return _once_more_after_a_race(super().add_view, *args, **kwargs)

    def change_view(self, *args: Any, **kwargs: Any) -> HttpResponse:
        return _once_more_after_a_race(super().change_view, *args, **kwargs)


def _once_more_after_a_race(
    view: Callable[..., HttpResponse], *args: Any, **kwargs: Any
) -> HttpResponse:
    """A name taken between the check and the save shows as a form error the second time."""
    try:
        return view(*args, **kwargs)
    except IntegrityError:
        return view(*args, **kwargs)


def _is_superuser(request: HttpRequest) -> bool:
    staff = known_player(request)
    return staff is not None and staff.is_superuser


def _may_manage(request: HttpRequest, player: Player | None) -> bool:
    return player is None or not (player.is_staff or player.is_superuser) or _is_superuser(request)
