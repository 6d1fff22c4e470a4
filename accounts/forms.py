"""The forms for signing up, logging in and changing an account."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth import forms as auth
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.forms.renderers import TemplatesSetting
from django.utils.translation import gettext_lazy as _
from idna import IDNAError

from accounts.email_addresses import normalize_address
from accounts.models import Player
from accounts.names import LONGEST_TYPED, NAME_TOO_LONG, NameField, is_address

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_NO_AUTOCORRECT = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}
_PASSWORD_ADVICE = _("At least 8 characters, and not a common one.")


class FormRenderer(TemplatesSetting):
    """Draws `{{ form }}` and `{{ field.as_field_group }}` in the site's look."""

    form_template_name = "accounts/forms/form.html"
    field_template_name = "accounts/forms/field.html"


class EmailField(forms.EmailField):
    def to_python(self, value: Any) -> str:
        try:
            return normalize_address(super().to_python(value) or "")
        except IDNAError:
            raise ValidationError(validate_email.message, code="invalid") from None


def _password(label: "StrOrPromise", kind: str, help_text: "StrOrPromise" = "") -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": f"{kind}-password"})
    return forms.CharField(label=label, strip=False, widget=widget, help_text=help_text)


def _email(*, required: bool, help_text: "StrOrPromise" = "") -> forms.EmailField:
    # In a field of type "email", some browsers refuse müller.example and others rewrite it.
    attrs = {"inputmode": "email", "autocomplete": "email", **_NO_AUTOCORRECT}
    return EmailField(
        label=_("Email") if required else _("Email (optional)"),
        required=required,
        max_length=254,
        help_text=help_text,
        widget=forms.TextInput(attrs),
    )


def _name_input() -> forms.TextInput:
    return forms.TextInput({"autocomplete": "username", "dir": "auto", **_NO_AUTOCORRECT})


class SignUpForm(auth.BaseUserCreationForm):  # type: ignore[type-arg]
    username = NameField(widget=_name_input(), help_text=_("Other players will see it."))
    password1 = _password(_("Password"), "new", _PASSWORD_ADVICE)
    password2 = _password(_("Repeat password"), "new")
    email = _email(required=False, help_text=_("Only used if you forget your password."))

    class Meta:
        model = Player
        fields = ["username", "password1", "password2", "email"]

    def validate_password_for_user(self, user: Player, password_field_name: str = "") -> None:
        """Report a weak password under the field where it was chosen, not under its repeat."""
        super().validate_password_for_user(user, "password1")  # type: ignore[misc]


class LogInForm(auth.AuthenticationForm):
    username = forms.CharField(
        label=_("Name"),
        widget=_name_input(),
        max_length=LONGEST_TYPED,
        error_messages={"max_length": NAME_TOO_LONG},
    )
    password = _password(_("Password"), "current")
    error_messages = {
        "invalid_login": _("That name and password don’t match an account."),
        "inactive": _("This account has been suspended. Ask whoever runs this site about it."),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].widget.attrs.update(maxlength=LONGEST_TYPED, autofocus=True)

    def get_invalid_login_error(self) -> ValidationError:
        name, password = self.cleaned_data["username"], self.cleaned_data["password"]
        with suppress(Player.DoesNotExist):
            player = Player.objects.get_by_natural_key(name)
            if not player.is_active and player.check_password(password):
                return ValidationError(LogInForm.error_messages["inactive"], code="inactive")
        error = super().get_invalid_login_error()
        # A few old accounts can log in by email. Every address gets this hint, so none stands out.
        if is_address(name):
            return ValidationError([error, _("Log in with your name, not your email address.")])
        return error


class StaffLogInForm(LogInForm, AdminAuthenticationForm):
    error_messages = LogInForm.error_messages | {
        "invalid_login": "That name and password don’t match a staff account."
    }


class ResetRequestForm(auth.PasswordResetForm):
    email = _email(required=True)


class NewPasswordForm(auth.SetPasswordForm):  # type: ignore[type-arg]
    new_password1 = _password(_("New password"), "new", _PASSWORD_ADVICE)
    new_password2 = _password(_("Repeat new password"), "new")

    def validate_password_for_user(self, user: Player, password_field_name: str = "") -> None:
        super().validate_password_for_user(user, "new_password1")

    def save(self, commit: bool = True) -> Any:
        # Saving the whole row could undo a suspension made while the password was being hashed.
        player = super().save(commit=False)
        player.save(update_fields=["password"])
        return player


class ChangePasswordForm(NewPasswordForm):
    old_password = _password(_("Current password"), "current")
    field_order = ["old_password"]

    def clean_old_password(self) -> None:
        _check_password(self.user, self.cleaned_data["old_password"])


class ConfirmForm(forms.Form):
    """Asks an account for its password again. A guest has none to give."""

    password = _password(_("Current password"), "current")

    def __init__(self, user: Player, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user
        if user.is_guest:
            del self.fields["password"]

    def clean_password(self) -> None:
        _check_password(self.user, self.cleaned_data["password"])


class ChangeEmailForm(ConfirmForm):
    email = _email(
        required=False,
        help_text=_("Only used if you forget your password. Leave it empty to remove it."),
    )
    field_order = ["email"]


def _check_password(player: Player, password: str) -> None:
    if not player.check_password(password):
        raise ValidationError(_("That isn’t your current password."), code="password_incorrect")
