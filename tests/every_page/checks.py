"""Runs checks.js on a page that is loaded once, and then resized and restyled."""

import os
import re
from pathlib import Path
from typing import NamedTuple

_SCRIPT = Path(__file__).with_name("checks.js").read_text()
_HAS_SIZES = """([width, text]) => matchMedia(`(width: ${width}px)`).matches
    && getComputedStyle(document.documentElement).fontSize === `${text}px`"""

REFLOW = ["sidewaysScroll", "escapingText", "coveredText"]
WORDS = ["brokenWords"]
"""Only for text of the usual size. At twice that, a long word may be wider than the screen."""
SIZES = ["smallText", "smallTargets"]
COLOURS = ["edgelessButtons", "unmarkedStates"]


class Screen(NamedTuple):
    width: int
    height: int
    checks: list[str]
    text_size: int = 16
    by_style: bool = False
    """Whether a style sets the text's size, as extensions do. Media queries don't see that."""
    forced_colours: bool = False

    def __str__(self):
        text = f" at {self.text_size / 16:.0%} text" if self.text_size != 16 else ""
        text += " by style" * self.by_style
        return f"{self.width}x{self.height}{text}{' in forced colours' * self.forced_colours}"


SMALL_PHONE = Screen(320, 568, REFLOW + WORDS + SIZES)
LAPTOP = Screen(1366, 650, [*REFLOW, *WORDS, "smallText"])

# Both lists end with the laptop, because a tour goes on from the screen that was checked last.
MAIN_SCREENS = [SMALL_PHONE, LAPTOP]
ALL_SCREENS = [
    SMALL_PHONE,
    Screen(375, 553, REFLOW + WORDS + SIZES),
    Screen(568, 320, REFLOW + WORDS + SIZES),
    Screen(390, 844, REFLOW, text_size=32),
    Screen(390, 844, REFLOW, text_size=32, by_style=True),
    Screen(1366, 650, REFLOW, text_size=32),
    Screen(1366, 650, COLOURS, forced_colours=True),
    LAPTOP,
]


def find_faults(page, title, screens=ALL_SCREENS, only=None):
    """Each fault of the page as it stands, with the screens on which it shows.

    With TILEDECK_SCREENSHOTS set to a folder, a picture of each screen is saved there.
    """
    page.wait_for_load_state()
    browser = page.context.new_cdp_session(page)
    page.evaluate(_SCRIPT)
    faults = {}
    for screen in screens:
        page.set_viewport_size({"width": screen.width, "height": screen.height})
        page.emulate_media(forced_colors="active" if screen.forced_colours else "none")
        browser.send("Emulation.setTouchEmulationEnabled", {"enabled": screen.width < 1000})
        setting, style = (
            (16, f"{screen.text_size}px") if screen.by_style else (screen.text_size, "")
        )
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": setting}})
        page.evaluate("size => (document.documentElement.style.fontSize = size)", style)
        page.wait_for_function(_HAS_SIZES, arg=[screen.width, screen.text_size])
        checks = [check for check in screen.checks if not only or check in only]
        for fault in set(page.evaluate("names => runChecks(names)", checks)):
            faults.setdefault(fault, []).append(str(screen))
        if folder := os.environ.get("TILEDECK_SCREENSHOTS"):
            name = re.sub(r"\W+", "-", f"{title} {screen}").strip("-")
            if screen.text_size != 16:
                # A screenshot of the full page would undo the text size.
                page.set_viewport_size({"width": screen.width, "height": screen.height * 2})
            page.screenshot(path=f"{folder}/{name}.png")
    browser.detach()
    return [f"{title}: {fault} ({', '.join(where)})" for fault, where in sorted(faults.items())]
