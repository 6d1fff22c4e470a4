"""The site's languages: English, and one for each compiled catalogue."""

from gettext import GNUTranslations
from pathlib import Path

from django.conf.locale import LANG_INFO
from django.utils.translation import to_language

FOLDER = Path(__file__).resolve().parent / "locale"


def languages_in(*folders: Path) -> list[tuple[str, str]]:
    """Each language's code and its own name for itself, as `settings.LANGUAGES` takes them."""
    found = {}
    for folder in folders:
        for catalogue in folder.glob("*/LC_MESSAGES/django.mo"):
            code = to_language(catalogue.parent.parent.name)
            name = LANG_INFO.get(code, {}).get("name_local") or _team_of(catalogue) or code
            found[code] = name[0].upper() + name[1:]
    return list(({"en": "English"} | dict(sorted(found.items()))).items())


def _team_of(catalogue: Path) -> str:
    """A language that Django doesn't know is named by its catalogue's `Language-Team` header."""
    with catalogue.open("rb") as file:
        return GNUTranslations(file).info().get("language-team", "")
