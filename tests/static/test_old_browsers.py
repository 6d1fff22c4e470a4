"""Styles, scripts and templates use nothing that Safari 16 or Chrome 111 lacks."""

import json
import re

import pytest

from tests.static.list_newer_features import LIST
from tests.support.servers import ROOT

NEWER = json.loads(LIST.read_text())

HARMLESS = {
    # site.css and site.js stand in for these.
    *("popover", "popovertarget", "showPopover", "commandfor", "command"),
    # Older browsers pass over these, and the page works all the same.
    *("text-wrap", "scripting", "blocking", "forced-color-adjust", "autofocus"),
    *("cursor: pointer", "cursor: default", "autocapitalize", "hyphenate-limit-chars"),
    # The scripts that use these ask first whether they are there.
    *("userActivation", "hasBeenActive", "wakeLock"),
    # The list doesn’t look inside `Intl`, whose number and list formats have long had this method.
    "format",
    # Their -webkit- twins stand beside them.
    *("user-select", "hyphens"),
    # A pattern in `_SYNTAX` asks for a fall-back.
    *("justify-content: safe", "align-content: safe"),
}

_NAME = r"[a-z][a-z-]*"
_PATTERNS = {
    ".css": {
        "properties": rf"[{{;]\s*({_NAME}):",
        "functions": rf"(?<![\w:-])({_NAME})\(",
        "selectors": rf":({_NAME})",
        "at-rules": rf"@({_NAME})",
        "media": rf"\(({_NAME})[:)]",
    },
    ".js": {
        "globals": r"(?:new |(?<![\w.]))([A-Z]\w+)[(.]",
        "statics": r"\b([A-Z]\w+\.\w+)",
        # A name of one word is looked for only as a method, since our own objects use them too.
        "members": r"\.([a-z]+[A-Z]\w*|\w+(?=\())",
        "selectors": rf"(?<=[\w\])\"]):({_NAME})",
    },
    ".html": {"attributes": rf"\s({_NAME})(?==\"|>| [a-z-]+=\")"},
}
_SYNTAX = {
    ".css": {
        "nesting": r"&|;[^;{}]*\{[^{}]*\}\s*\}|[{;]\s*[\w-]+:[^;{}]+;[^;{}]*\{",
        "a range in a media query": r"@media[^{]*[<>]",
        "a relative colour": r"\(from ",
        "the lh unit": r"\dr?lh\b",
        "nth-child(of)": r":nth-[a-z-]+\([^)]* of ",
        "`safe` without a fall-back": r"\{(?:(?!-content: center|-items: center)[^}])*: safe ",
        "`content` with / and no fall-back": r"\{(?:(?!content:)[^}])*content: [^;]* / \"",
    },
    ".js": {
        "a lookbehind": r"\(\?<[=!]",
        "a static block": r"\bstatic \{",
        "an import attribute": r"\bwith \{ type",
    },
    ".html": {"an import map": "importmap"},
}


def newer_features_in(text, suffix):
    text = re.sub(r"(?s)/\*.*?\*/|\{[%#].*?[%#]\}|@supports[^{]*|(?<!:)//[^\n]*", "", text)
    found = {name for name, pattern in _SYNTAX[suffix].items() if re.search(pattern, text)}
    for kind, pattern in _PATTERNS[suffix].items():
        found |= set(re.findall(pattern, text)).intersection(NEWER[kind])
    if suffix == ".css":
        for name, value in re.findall(rf"({_NAME}): ([^;{{}}]+)", text):
            found |= {f"{name}: {word}" for word in value.split()}.intersection(NEWER["values"])
    return found - HARMLESS


def test_nothing_needs_a_newer_browser():
    files = [*ROOT.glob("static/css/**/*.css"), *ROOT.glob("static/js/**/*.js")]
    files += ROOT.glob("templates/**/*.html")
    found = {str(file): newer_features_in(file.read_text(), file.suffix) for file in files}
    assert len(found) > 50
    assert not {file: names for file, names in found.items() if names}


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        (".css", "a { color: light-dark(red, blue); }"),
        (".css", "a { color: color-mix(in srgb, red, blue); }"),
        (".css", "a { field-sizing: content; }"),
        (".css", "a { grid-template-rows: subgrid; }"),
        (".css", "a:popover-open { top: 0; }"),
        (".css", "a { top: 0; b { top: 0; } }"),
        (".css", "a { justify-content: safe center; }"),
        (".css", 'a::after { content: "1" / ""; }'),
        (".css", "@starting-style { a { top: 0; } }"),
        (".css", "@media (width < 30em) { a { top: 0; } }"),
        (".js", 'document.querySelector("#menu:popover-open");'),
        (".js", "Object.groupBy(cards, kind);"),
        (".js", "AbortSignal.any(signals);"),
        (".js", "element.checkVisibility();"),
        (".js", "seats.union(others);"),
        (".js", "/(?<=a)b/.test(text);"),
        (".html", '<dialog closedby="any">'),
    ],
)
def test_a_newer_feature_is_found(suffix, text):
    assert newer_features_in(text, suffix)
