"""Django's own messages that a player can meet. Nothing imports this module.

Listing them here puts them in our catalogues, which take priority over Django's. Django's lack some
of them, and address the reader more formally than the site does.
"""

from django.utils.translation import gettext_noop, ngettext_lazy

MESSAGES = [
    gettext_noop("This field is required."),
    gettext_noop("Null characters are not allowed."),
    gettext_noop("Enter a valid email address."),
    ngettext_lazy(
        "Ensure this value has at most %(limit_value)d character (it has %(show_value)d).",
        "Ensure this value has at most %(limit_value)d characters (it has %(show_value)d).",
    ),
    gettext_noop("The two password fields didn’t match."),
    ngettext_lazy(
        "This password is too short. It must contain at least %d character.",
        "This password is too short. It must contain at least %d characters.",
    ),
    gettext_noop("This password is too common."),
    # Translators: The gap is "name" or "email address", so it must do without an article.
    gettext_noop("The password is too similar to the %(verbose_name)s."),
    gettext_noop("email address"),
]
