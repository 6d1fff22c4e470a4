"""What a player may be called, and when two names are the same name.

Characters are classed by the `regex` library, since Python's own tables are older than the emoji
on players' phones.
"""

import unicodedata
from typing import Any

import regex
from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, override

LONGEST_NAME = 30
LONGEST_TYPED = 150
"""More may be typed than is stored, since tidying can shorten a name. The cap keeps it quick."""
NAME_TOO_LONG = lazy(lambda: _("Use at most %(most)s characters.") % {"most": LONGEST_NAME}, str)()
# Translators: Shown in place of the name of someone who has deleted their account.
DELETED_PLAYER = gettext_lazy("Former player")
# Translators: Shown in place of the name of someone who is no longer in a club.
FORMER_MEMBER = gettext_lazy("Former member")

# Characters that draw nothing. Code points reserved for future emoji don't count as invisible.
# The three that are named are blank too, though no Unicode property says so.
_INVISIBLE = regex.compile(
    r"[[\p{Other}\p{Default_Ignorable_Code_Point}\p{Line_Separator}\p{Paragraph_Separator}"
    r"\N{BRAILLE PATTERN BLANK}\N{OBJECT REPLACEMENT CHARACTER}\N{MUSICAL SYMBOL NULL NOTEHEAD}]"
    r"--\p{Extended_Pictographic}]",
    regex.VERSION1,
)
# The places where an emoji or a script needs an invisible character.
_NEEDED_INVISIBLE = regex.compile(
    r"""
      (?<=[\p{Extended_Pictographic}\p{So}]) [\uFE0E\uFE0F]         # drawn as text, or in colour
    | (?<=\p{Emoji}) \uFE0F (?=\N{COMBINING ENCLOSING KEYCAP})
    | (?<=\p{Extended_Pictographic} [\uFE0F\p{Emoji_Modifier}]?)    # several emoji drawn as one
      \N{ZERO WIDTH JOINER} (?=\p{Extended_Pictographic})
    | (?<=\N{WAVING BLACK FLAG})                                    # a flag such as Scotland's
      [\p{Block=Tags}&&\p{Emoji_Component}]{3,7} (?<=\N{CANCEL TAG})
    | (?<=[\p{Joining_Type=D}\p{Joining_Type=R}] \p{Mark}*)         # Persian
      \p{Join_Control} (?=\p{Letter})
    | (?<=\p{ccc=Virama}) \p{Join_Control}                          # the scripts of South Asia
    | \p{Join_Control} (?=\p{ccc=Virama})
    | (?<=[\p{Ideographic}\p{Script=Mongolian}]) \p{Variation_Selector}
    """,
    regex.VERBOSE | regex.VERSION1,
)
_EMOJI = r"\p{Emoji}\uFE0F|\p{Emoji_Presentation}"
_EMOJI_OR_TEXT = regex.compile(rf"({_EMOJI})|(?:(?!{_EMOJI}).)+", regex.DOTALL)
_LETTER_OR_SYMBOL = regex.compile(
    rf"[\p{{Letter}}\p{{Number}}\p{{Symbol}}\p{{Extended_Pictographic}}]|{_EMOJI}"
)
# Loose or stacked accents spill over the text around them.
_STRAY_ACCENTS = regex.compile(r"^\p{Mark}|\p{Mark}{5}")
# An email address. "D@rk.Lord" isn't one, since it ends in a capitalised word, not a domain.
_ADDRESS = regex.compile(r"[^\s@] ?@ ?(?:[\w-]+[.。])+(?!\p{Lu}\p{Ll}{3})\p{Letter}{2}")

# Turkish has a dotless i, which casefold() keeps apart, and phones type curly apostrophes.
_SAME_SPELLING = str.maketrans("\u0131\u2018\u2019", "i''")
# What people type for an apostrophe. NFKC turns an acute accent into a space and a combining mark.
_APOSTROPHES = regex.compile(
    r"(?:^| )\N{COMBINING ACUTE ACCENT}"
    r"| ?[\p{Quotation_Mark}`\N{PRIME}\N{MODIFIER LETTER PRIME}"
    r"\N{MODIFIER LETTER APOSTROPHE}\N{MODIFIER LETTER TURNED COMMA}]"
)
_DASHES = regex.compile(r"\p{Dash}")

# Cyrillic and Greek letters that pass for the Latin ones in the reserved names.
_LOOKALIKES = str.maketrans(
    "\u0430\u0432\u0435\u0455\u0456\u043c\u043d\u043e\u0440\u0441\u0442\u0443\u0501"
    "\u03b1\u03b2\u03b5\u03b7\u03b9\u03bc\u03bf\u03c1\u03c4",
    "abesimhopctydabehimopt",
)
_LEVEL = "(easy|medium|hard|practice)"
_RESERVED = regex.compile(
    rf"(guest([0-9a-f]{{24}})?|{_LEVEL}?bot{_LEVEL}?"
    r"|a?(deleted|former|anonymous)(player|account|user)|deleted|anonymous)\d*"
)


class NameField(forms.CharField):
    """A field for a name that others will see. It tidies the name and checks it."""

    def __init__(self, **options: Any) -> None:
        options.setdefault("label", gettext_lazy("Name"))
        options["max_length"] = LONGEST_TYPED
        super().__init__(**options)

    def to_python(self, value: Any) -> str:
        typed = super().to_python(value)
        return clean_name(typed) if typed else ""


class TitleField(forms.CharField):
    """A field for what a thing is called. Its length is checked once it has been tidied."""

    def to_python(self, value: Any) -> str:
        """A title of invisible characters counts as none."""
        title = tidy_name(super().to_python(value) or "")
        return title if spelling(title) else ""


def guest_name(number: int) -> str:
    # Translators: The name of a player who has no account. Nobody can sign up under such a name.
    return _("Guest %(number)s") % {"number": number}


def clean_name(typed: str) -> str:
    """The name to store, or a ValidationError that says what is wrong with it."""
    if len(typed) > LONGEST_TYPED:
        raise ValidationError(NAME_TOO_LONG, code="max_length")
    if is_address(typed):
        raise ValidationError(
            _("That looks like an email address, and other players would see it. Pick a name."),
            code="address",
        )
    if _INVISIBLE.search(_NEEDED_INVISIBLE.sub("", typed.strip())):
        raise ValidationError(
            _("This name has an invisible character in it. Try typing it out instead of pasting."),
            code="invisible",
        )
    name = tidy_name(typed)
    if len(name) > LONGEST_NAME:
        raise ValidationError(NAME_TOO_LONG, code="max_length")
    if not _LETTER_OR_SYMBOL.search(name):
        raise ValidationError(_("A name needs a letter, a digit or a symbol."), code="empty")
    if _STRAY_ACCENTS.search(name):
        raise ValidationError(_("This name has too many accents in one place."), code="accents")
    if _is_reserved(name):
        raise ValidationError(
            _("That looks like a guest, a bot or a deleted player. Pick another name."),
            code="reserved",
        )
    return name


def validate_name(name: str) -> None:
    """The model field's validator. It skips a long name, which `max_length` reports already."""
    if len(name) <= LONGEST_NAME or is_address(name):
        clean_name(name)


def tidy_name(name: str) -> str:
    """A name as it is stored and shown. NFKC skips emoji, since it turns some into letters."""
    name = name.replace("\N{ACUTE ACCENT}", "'")
    name = _EMOJI_OR_TEXT.sub(lambda part: part[1] or unicodedata.normalize("NFKC", part[0]), name)
    return " ".join(name.split())


def spelling(name: str) -> str:
    """A name with the differences of letter case, spacing and Unicode form taken out."""
    visible = _INVISIBLE.sub("", _normalized(name))
    return _normalized(visible.casefold().translate(_SAME_SPELLING).replace("i\u0307", "i"))


def name_key(name: str) -> str:
    """The spelling with one kind of apostrophe and dash. Names with one key are the same name."""
    return _DASHES.sub("-", _APOSTROPHES.sub("'", spelling(name)))


def is_address(name: str) -> bool:
    return bool(_ADDRESS.search(_INVISIBLE.sub("", _normalized(name))))


def short_name_for(address: str) -> str:
    """What to show for a stored name that is an email address: its first word, and no more."""
    word = regex.search(r"\p{Letter}[\p{Letter}\p{Mark}]*", address.partition("@")[0])
    return word[0] if word and not _is_reserved(word[0]) else "Player"


def _normalized(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split())


def _is_reserved(name: str) -> bool:
    """Whether it passes for a name that the site gives, in English or in another language."""
    letters = _bare_letters(name)
    if _RESERVED.fullmatch(letters):
        return True
    given = set()
    for language, _language_name in settings.LANGUAGES:
        with override(language):
            bots = _("Easy bot"), _("Medium bot"), _("Hard bot")
            gone = str(DELETED_PLAYER), str(FORMER_MEMBER)
            given |= set(map(_bare_letters, [guest_name(0), *gone, *bots]))
    return regex.sub(r"\d+", "0", letters) in given


def _bare_letters(name: str) -> str:
    letters = filter(str.isalnum, unicodedata.normalize("NFD", name_key(name)))
    return "".join(letters).translate(_LOOKALIKES)
