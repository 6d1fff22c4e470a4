"""What a player may be called, and when two names are the same name."""

import re
import unicodedata

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, override

LONGEST_NAME = 30
NAME_TOO_LONG = lazy(lambda: _("Use at most %(most)s characters.") % {"most": LONGEST_NAME}, str)()
# Translators: Shown in place of the name of someone who has deleted their account.
DELETED_PLAYER = gettext_lazy("Former player")

# Characters that draw nothing, though Unicode files them as letters, marks or symbols.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2028\u2029\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufffc\U0001d159\U000e0100-\U000e01ef]"
)
# Persian, the scripts of South Asia and emoji are spelled with joiners and selectors.
_JOINING = "\u0620-\u0dff"
_EMOJI = "\u2600-\u27bf\u2b00-\u2b55\U0001f170-\U0001faff"
_SPELLING_AIDS = re.compile(
    f"(?<=[{_JOINING}])[\u200c\u200d](?=[{_JOINING}])"
    f"|(?<=[{_EMOJI}])(\ufe0f?\u200d(?=[{_EMOJI}])|\ufe0f)"
)
# Turkish has a dotless i, which casefold() keeps apart, and phones type curly apostrophes.
_SAME_KEYS = str.maketrans("\u0131\u2018\u2019", "i''")
# Cyrillic and Greek letters that pass for the Latin ones in the reserved names.
_LOOKALIKES = str.maketrans(
    "\u0430\u0432\u0435\u0455\u0456\u043c\u043d\u043e\u0440\u0441\u0442\u0443\u0501"
    "\u03b1\u03b2\u03b5\u03b7\u03b9\u03bc\u03bf\u03c1\u03c4",
    "abesimhopctydabehimopt",
)
_LEVEL = "(easy|medium|hard|practice)"
_RESERVED = re.compile(
    rf"(guest([0-9a-f]{{24}})?|{_LEVEL}?bot{_LEVEL}?"
    r"|a?(deleted|former|anonymous)(player|account|user)|deleted|anonymous)\d*"
)


def guest_name(number: int) -> str:
    # Translators: The name of a player who has no account. Nobody can sign up under such a name.
    return _("Guest %(number)s") % {"number": number}


def tidy_name(name: str) -> str:
    """A name as it is stored and shown."""
    return " ".join(unicodedata.normalize("NFKC", name).split())


def name_key(name: str) -> str:
    """What is left of a name without its letter case, spacing and Unicode form."""
    visible = "".join(char for char in tidy_name(name) if not _is_invisible(char))
    return tidy_name(visible.casefold().translate(_SAME_KEYS).replace("i\u0307", "i"))


def validate_name(name: str) -> None:
    """Check a name in a field whose `max_length` is LONGEST_NAME."""
    if any(map(_is_invisible, _SPELLING_AIDS.sub("", name.strip()))):
        raise ValidationError(
            _("This name has an invisible character in it. Try typing it out instead of pasting."),
            code="invisible",
        )
    if len(name) > LONGEST_NAME:
        return  # The field's `max_length` refuses it, and would say so a second time.
    name = tidy_name(name)  # Some characters grow into several.
    if len(name) > LONGEST_NAME:
        raise ValidationError(NAME_TOO_LONG, code="max_length")
    kinds = "".join(unicodedata.category(char)[0] for char in name)
    if not set(kinds) & set("LNS"):
        raise ValidationError(_("A name needs a letter, a digit or a symbol."), code="empty")
    # Loose or stacked accents spill over the text around them.
    if re.search("^M|M{5}", kinds):
        raise ValidationError(_("This name has too many accents in one place."), code="accents")
    if _is_reserved(name):
        raise ValidationError(
            _("That looks like a guest, a bot or a deleted player. Pick another name."),
            code="reserved",
        )


def _is_reserved(name: str) -> bool:
    """Whether it passes for a name that the site gives, in English or in another language."""
    letters = _bare_letters(name)
    if _RESERVED.fullmatch(letters):
        return True
    given = set()
    for language, _language_name in settings.LANGUAGES:
        with override(language):
            bots = _("Easy bot"), _("Medium bot"), _("Hard bot")
            given |= set(map(_bare_letters, [guest_name(0), str(DELETED_PLAYER), *bots]))
    return re.sub(r"\d+", "0", letters) in given


def _bare_letters(name: str) -> str:
    letters = filter(str.isalnum, unicodedata.normalize("NFD", name_key(name)))
    return "".join(letters).translate(_LOOKALIKES)


def _is_invisible(char: str) -> bool:
    return unicodedata.category(char).startswith("C") or bool(_BLANKS.match(char))
