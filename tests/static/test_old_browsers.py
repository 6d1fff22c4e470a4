"""Styles, scripts and templates use nothing that Safari 16 or Chrome 111 lacks.

The usual linters for this (doiuse, stylelint-browser-compat, eslint-plugin-compat and es-check)
each miss several of the cases at the end of this file, and none reads templates.
"""

import json
import re

import pytest

from tests.static.newer_features import newer_features
from tests.support.servers import ROOT, missing

HARMLESS = {
    # top-bar.css and site.js have fall-backs for these.
    *("popover", "popovertarget", "showPopover", "commandfor", "command"),
    # Older browsers ignore these, and the page works all the same.
    *("text-wrap", "scripting", "blocking", "forced-color-adjust", "autofocus"),
    *("cursor: pointer", "cursor: default", "autocapitalize", "hyphenate-limit-chars"),
    # The scripts that use these ask first whether they are there.
    *("userActivation", "hasBeenActive", "wakeLock", "addRoutes"),
    *("Notification", "Notification.permission", "Notification.requestPermission", "pushManager"),
    *("getSubscription", "subscribe", "unsubscribe", "showNotification", "getNotifications"),
    # `Intl` has long had this method, but newer_features.py doesn't look inside `Intl`.
    "format",
    # The stylesheets also set these with the -webkit- prefix.
    *("user-select", "hyphens"),
    # A pattern in `_SYNTAX` checks that these have a fall-back.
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


@pytest.fixture(scope="module")
def newer():
    data = ROOT / "node_modules/@mdn/browser-compat-data/data.json"
    if not data.exists():
        missing("Node.js and `npm ci`")
    return newer_features(json.loads(data.read_bytes()))


def newer_features_in(text, suffix, newer):
    text = re.sub(r"(?s)/\*.*?\*/|\{[%#].*?[%#]\}|@supports[^{]*|(?<!:)//[^\n]*", "", text)
    found = {name for name, pattern in _SYNTAX[suffix].items() if re.search(pattern, text)}
    for kind, pattern in _PATTERNS[suffix].items():
        found |= set(re.findall(pattern, text)).intersection(newer[kind])
    if suffix == ".css":
        for name, value in re.findall(rf"({_NAME}):\s+([^;{{}}]+)", text):
            found |= {f"{name}: {word}" for word in value.split()}.intersection(newer["values"])
    return found - HARMLESS


def test_nothing_needs_a_newer_browser(newer):
    files = [*ROOT.glob("static/css/**/*.css"), *ROOT.glob("static/js/**/*.js")]
    files += ROOT.glob("templates/**/*.html")
    found = {str(file): newer_features_in(file.read_text(), file.suffix, newer) for file in files}
    assert len(found) > 50
    assert not {file: names for file, names in found.items() if names}


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        (".css", "a { color: light-dark(red, blue); }"),
        (".css", "a { color: color-mix(in srgb, red, blue); }"),
        (".css", "a { field-sizing: content; }"),
        (".css", "a { grid-template-rows: subgrid; }"),
        (".css", "a {\n  grid-template-rows:\n    subgrid;\n}"),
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
def test_a_newer_feature_is_found(suffix, text, newer):
    assert newer_features_in(text, suffix, newer)
