"""Finds what is wrong with a catalogue. Each fault is one line that starts with its kind."""

import re
from collections import Counter

import polib

from config.catalogues import FOLDER

LOCALES = sorted(path.parent.parent.name for path in FOLDER.glob("*/LC_MESSAGES/django.po"))

PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[-+#0]?\d*(?:\.\d+)?[sdifr]|\{\w*\}")
TAG = re.compile(r"</?[a-z][^<>]*>")
ENTITY = re.compile(r"&#?\w+;")
# A template prints a translation unescaped, even inside an attribute.
_UNSAFE = set("\"'<>&")
_EMPTY_ELEMENTS = {"br", "img", "input", "wbr"}


def path_of(locale, folder=FOLDER):
    return folder / locale / "LC_MESSAGES/django.po"


def read(path):
    return polib.pofile(str(path))


def key_of(entry):
    return entry.msgctxt or "", entry.msgid, entry.msgid_plural


def forms_of(entry):
    return [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]


def faults_in(path, messages):
    """`messages` are the keys of all that the source marks for translation."""
    catalogue = read(path)
    plurals = re.match(r"nplurals=(\d+); *plural=.", catalogue.metadata.get("Plural-Forms", ""))
    if not plurals:
        return ["header: Plural-Forms doesn't say how the language counts"]
    entries = [entry for entry in catalogue if not entry.obsolete]
    faults = [f"missing: {key[1]!r}" for key in sorted(messages - set(map(key_of, entries)))]
    for entry in catalogue:
        if entry.obsolete or key_of(entry) not in messages:
            faults.append(f"stale: {entry.msgid!r}")
        else:
            kinds = dict.fromkeys(_faults_of(entry, int(plurals[1])))
            faults += [f"{kind}: {entry.msgid!r}" for kind in kinds]
    if not faults and not _is_compiled(catalogue, path.with_suffix(".mo")):
        faults.append("not compiled: run `make translations`")
    return faults


def _faults_of(entry, plural_forms):
    forms = forms_of(entry)
    if not any(form.strip() for form in forms):
        yield "missing"
        return
    if entry.fuzzy:
        yield "fuzzy"
    if entry.msgid_plural and (len(forms) != plural_forms or not all(forms)):
        yield "plural forms"
    english = [entry.msgid, entry.msgid_plural or entry.msgid]
    for number, form in enumerate(forms):
        if form:
            # The first of several forms may be for a count of one alone, and omit the number.
            is_singular = number == 0 and len(forms) > 1
            yield from _faults_of_form(form, english, is_singular)


def _faults_of_form(form, english, is_singular):
    singular, plural = map(_placeholders, english)
    needed = singular & plural if is_singular else plural
    has_stray_percent = _has_stray_percent(form) and not _has_stray_percent(english[0])
    if has_stray_percent or not needed <= _placeholders(form) <= singular | plural:
        yield "placeholder"
    if _tags(form) not in map(_tags, english) or (_nests(english[0]) and not _nests(form)):
        yield "markup"
    if _unsafe_in(form) - _unsafe_in(" ".join(english)):
        yield "unsafe character"


def _placeholders(text):
    """Named placeholders may be repeated. Unnamed ones are filled in order, so they count."""
    found = PLACEHOLDER.findall(text.replace("%%", ""))
    unnamed = [each for each in found if not re.match(r"%\(|\{\w", each)]
    return set(found) - set(unnamed) | set(enumerate(unnamed))


def _has_stray_percent(text):
    return "%" in PLACEHOLDER.sub("", text.replace("%%", ""))


def _tags(text):
    return Counter(TAG.findall(text))


def _nests(text):
    open_tags = []
    for slash, name in re.findall(r"<(/?)([a-z]\w*)", text):
        if slash and open_tags[-1:] != [name]:
            return False
        if slash:
            open_tags.pop()
        elif name not in _EMPTY_ELEMENTS:
            open_tags.append(name)
    return not open_tags


def _unsafe_in(text):
    return _UNSAFE.intersection(TAG.sub("", text))


def _is_compiled(catalogue, path):
    if not path.exists():
        return False
    compiled = polib.mofile(str(path))
    written = [entry for entry in catalogue if forms_of(entry)[0] and not entry.fuzzy]
    return compiled.metadata.get("Plural-Forms") == catalogue.metadata["Plural-Forms"] and {
        key_of(entry): forms_of(entry) for entry in compiled
    } == {key_of(entry): forms_of(entry) for entry in written if not entry.obsolete}
