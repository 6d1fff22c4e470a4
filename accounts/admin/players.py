"""Players and groups in the admin, and the title of the whole admin site."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.forms import AdminUserCreationForm, UserChangeForm
from django.contrib.auth.models import Group
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from accounts.admin.base import CheckedAdmin
from accounts.forms import EmailField
from accounts.models import Player
from accounts.names import NameField, name_key, spelling
from accounts.security.lockouts import forget_failures
from accounts.security.reset_links import reset_link

admin.site.site_header = admin.site.site_title = "Tiledeck admin"
admin.site.index_title = "Run the site"

_RIGHTS = ("is_staff", "is_superuser", "groups", "user_permissions")
_DATES = ("date_joined", "last_seen", "last_login")


class AddPlayerForm(AdminUserCreationForm):  # type: ignore[type-arg]
    username = NameField()

    def clean_username(self) -> str:
        """Skip Django's check for a taken name, since `Player.clean` compares name keys."""
        return str(self.cleaned_data["username"])


class ChangePlayerForm(UserChangeForm):  # type: ignore[type-arg]
    class Meta:
        field_classes = {"username": NameField, "email": EmailField}
        help_texts = {"is_active": "Clear this to suspend the player and end their sessions."}


admin.site.unregister(Group)


@admin.register(Group)
class RestrictedGroupAdmin(CheckedAdmin, GroupAdmin):
    """Only a superuser edits groups, since anyone else could use one to gain rights."""

    def has_change_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return _is_superuser(request)

    has_add_permission = has_delete_permission = has_change_permission


@admin.register(Player)
class PlayerAdmin(CheckedAdmin, UserAdmin):  # type: ignore[type-arg]
    list_display = ("name", "email", "standing", "date_joined", "last_seen")
    list_filter = ("is_guest", "is_active", "is_staff")
    search_fields = ("name_key", "email")
    ordering = ("-id",)
    actions = ("suspend", "reinstate", "unlock")
    add_form = AddPlayerForm
    form = ChangePlayerForm
    fieldsets = (
        (None, {"fields": ("username", "email", "password", "is_active")}),
        ("Dates", {"fields": _DATES}),
        ("Staff rights", {"fields": _RIGHTS}),
    )

    @admin.display(ordering="name_key")
    def name(self, player: Player) -> str:
        return player.plain_name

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
        for player in players.filter(is_guest=False):
            forget_failures(player)
        self.message_user(request, "They can try to log in again at once.")

    def _set_active(self, request: HttpRequest, players: QuerySet[Player], *, active: bool) -> None:
        done = "Reinstated" if active else "Suspended"
        to_flip = players.filter(is_active=not active)
        changing = [player for player in to_flip if self.has_change_permission(request, player)]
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
        by_other_name = queryset.filter(other_name_key__contains=key)
        by_email = queryset.filter(
            email__icontains=Player.objects.normalize_email(spelling(search_term))
        )
        return (by_name | by_other_name | by_email if key else queryset), False

    def get_fieldsets(self, request: HttpRequest, obj: Player | None = None) -> Any:
        if obj and obj.is_guest:
            return [(None, {"fields": ("is_active", *_DATES)})]
        return super().get_fieldsets(request, obj)

    def get_readonly_fields(self, request: HttpRequest, obj: Player | None = None) -> Any:
        # Nobody may clear these for themselves, or the site could be left with no admin.
        own = ("is_active", "is_staff", "is_superuser") if obj == request.user else ()
        return (*_DATES, *own, *(() if _is_superuser(request) else _RIGHTS))

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> Any:
        player = self.get_object(request, id)
        if player and player.is_guest:
            raise PermissionDenied("A guest has no password. They choose one as they sign up.")
        return super().user_change_password(request, id, form_url)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.reset_link_view)
        own = path("<id>/reset-link/", view, name="accounts_player_reset_link")
        return [own, *super().get_urls()]

    def reset_link_view(self, request: HttpRequest, id: str) -> HttpResponse:
        """A GET asks for confirmation, and a POST makes the link and shows it."""
        player = self.get_object(request, id)
        if not self.has_change_permission(request, player):
            raise PermissionDenied("You may not change this player's password.")
        if player is None:
            raise Http404
        if player.is_guest or not player.is_active:
            raise PermissionDenied("A guest or a suspended player can't use a reset link.")
        context = self.admin_site.each_context(request) | {"title": "Reset link", "player": player}
        if request.method == "POST":
            context["link"] = reset_link(request, player)
            self.log_change(request, player, "Made a reset link.")
        return TemplateResponse(request, "admin/accounts/player/reset_link.html", context)

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return _may_manage(request, obj) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return _may_manage(request, obj) and super().has_delete_permission(request, obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        """One at a time, since `Player.delete` takes the locks and a query's `delete` doesn't."""
        for player in queryset:
            player.delete()

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """The right to delete a player covers their games, which have no delete page."""
        listed, counts, _, protected = super().get_deleted_objects(objs, request)
        refused = {"staff member" for player in objs if not _may_manage(request, player)}
        return listed, counts, refused, protected

    def changeform_view(self, *args: Any, **kwargs: Any) -> HttpResponse:
        """Someone may take a name between the check and the save. A second try shows the error."""
        try:
            return super().changeform_view(*args, **kwargs)
        except IntegrityError:
            return super().changeform_view(*args, **kwargs)


def _is_superuser(request: HttpRequest) -> bool:
    return request.user.is_superuser


def _may_manage(request: HttpRequest, player: Player | None) -> bool:
    """A moderator who could set another staff member's password would gain their rights."""
    return player is None or not (player.is_staff or player.is_superuser) or _is_superuser(request)
