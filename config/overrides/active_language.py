"""Where Django keeps the active language, at a fraction of the cost.

Every message, number, address and cached fragment asks for the language. Django's store, asgiref's
`Local`, takes a lock and several calls for each. A context variable is just as private to a thread
or a task.
"""

from contextvars import ContextVar
from gettext import NullTranslations

from django.utils.translation import trans_real

_catalogue: ContextVar[NullTranslations | None] = ContextVar("catalogue", default=None)


class _Active:
    """Django sets, reads and deletes `value`, and takes its absence for the default language."""

    @property
    def value(self) -> NullTranslations:
        if (catalogue := _catalogue.get()) is None:
            raise AttributeError("value")
        return catalogue

    @value.setter
    def value(self, catalogue: NullTranslations) -> None:
        _catalogue.set(catalogue)

    @value.deleter
    def value(self) -> None:
        _catalogue.set(None)


def install() -> None:
    trans_real._active = _Active()  # type: ignore[attr-defined]
