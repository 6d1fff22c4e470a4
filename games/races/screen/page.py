"""The pieces of a page that change, and the message that brings a page up to date.

In that message, an element with an id replaces the one with the same id, whose lists keep their
lines. A `<template data-lines>` holds the changed lines of one list. Its `data-order`, if it has
one, gives `racer:place` for every line that remains.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from django.utils.safestring import SafeString


class Line(NamedTuple):
    place: int
    """0 in a list that has no places."""
    content: Hashable
    """The line is sent again when this changes. It leaves out the place, which `order` sends."""
    html: SafeString


@dataclass(frozen=True, eq=False)
class Listing:
    """A list with a line for each racer. Many pages share one, so it is compared by identity."""

    name: str
    """The `data-list` of the empty element, in one of the page's parts, that takes the lines."""
    lines: dict[int, Line]
    """By racer, in the order shown."""

    @property
    def order(self) -> str:
        return " ".join(f"{racer_id}:{line.place}" for racer_id, line in self.lines.items())


class Page(NamedTuple):
    parts: dict[str, SafeString]
    """By the id of the element."""
    listings: tuple[Listing, ...] = ()

    def whole(self) -> dict[str, SafeString]:
        """The parts with their lists filled in."""
        parts: dict[str, str] = dict(self.parts)
        for listing in self.listings:
            start = f'data-list="{listing.name}">'
            lines = "".join(line.html for line in listing.lines.values())
            parts = {id_: html.replace(start, start + lines) for id_, html in parts.items()}
        return {id_: SafeString(html) for id_, html in parts.items()}

    def changes_since(self, shown: "Page") -> str:
        """The parts that differ, and for each list the lines that do. Empty if nothing does."""
        earlier = {listing.name: listing for listing in shown.listings}
        parts = [html for id_, html in self.parts.items() if html != shown.parts.get(id_)]
        lines = [_changed_lines(earlier.get(listing.name), listing) for listing in self.listings]
        return "".join([*parts, *lines])


BLANK = Page({})


@lru_cache(maxsize=32)
def _changed_lines(old: Listing | None, new: Listing) -> str:
    known = {racer_id: line.content for racer_id, line in old.lines.items()} if old else {}
    lines = "".join(line.html for id_, line in new.lines.items() if known.get(id_) != line.content)
    order = "" if old and old.order == new.order else f' data-order="{new.order}"'
    if not (lines or order):
        return ""
    return f'<template data-lines="{new.name}"{order}>{lines}</template>'
