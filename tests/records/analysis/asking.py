"""Asks the analysis board about a position."""

import re

from games.html.drawing import commas

HTMX = {"HX-Request": "true"}


def address(cells):
    return f"/analysis/?cells={commas(cells)}"


def analysed(client, cells, headers=None, **query):
    return client.get("/analysis/", {"cells": commas(cells), **query}, headers=headers)


def values_in(response):
    found = re.findall(r'data-direction="(\w+)" data-value="(-?\d+)"', response.text)
    return {direction: int(value) for direction, value in found}
