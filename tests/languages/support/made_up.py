"""A made-up language: English with no plain letter left, and longer. "Play" becomes "Þļááý"."""

import re
import string
from pathlib import Path

import django
import polib

from tests.languages.support.catalogues import ENTITY, LOCALES, PLACEHOLDER, TAG, path_of, read

# It is a variety of German, so that a number wrongly localised in a style or an SVG shows up.
CODE, _LOCALE = "de-xa", "de_XA"

LETTERS = "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"
_ACCENTED = str.maketrans(string.ascii_letters, LETTERS)
_KEPT = re.compile(f"(%%|{PLACEHOLDER.pattern}|{TAG.pattern}|{ENTITY.pattern})")
_DATE_FORMAT = re.compile(r"(?:\W*\b[A-Za-z]\b){2,}\W*")
_OF_DJANGO = ["conf", "contrib/auth", "contrib/humanize"]


def made_up(text):
    """Doubling the vowels makes English about 35% longer, as German is."""
    if _DATE_FORMAT.fullmatch(text):
        return text
    pieces = _KEPT.split(text)
    pieces[::2] = (re.sub("[aeiou]", r"\g<0>\g<0>", p).translate(_ACCENTED) for p in pieces[::2])
    return "".join(pieces)


def write_catalogue(folder):
    """For the site's messages, and for those of Django's own that players see."""
    sources = [path_of("de", Path(django.__file__).parent / app / "locale") for app in _OF_DJANGO]
    catalogue = polib.POFile()
    catalogue.metadata = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Language-Team": made_up("Long"),
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    }
    entries = {
        (entry.msgctxt, entry.msgid, bool(entry.msgid_plural)): entry
        for source in [*sources, path_of(LOCALES[0])]
        for entry in read(source)
    }
    for entry in entries.values():
        entry.flags = []
        if entry.msgid_plural:
            entry.msgstr_plural = {0: made_up(entry.msgid), 1: made_up(entry.msgid_plural)}
        else:
            entry.msgstr = made_up(entry.msgid)
        catalogue.append(entry)
    path = path_of(_LOCALE, folder)
    path.parent.mkdir(parents=True)
    catalogue.save_as_mofile(str(path.with_suffix(".mo")))
