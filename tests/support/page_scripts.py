"""Scripts that run before a page's own, so that no test depends on speed or luck."""

import os
from zlib import crc32

# A notice goes after five seconds, which a busy machine could let pass between two looks at it.
# `page.clock` replaces this `setTimeout`, so a test that installs it sees notices go.
_KEEP_NOTICES = """{
    const later = setTimeout;
    window.setTimeout = (act, ms, ...rest) => (rest[0] === "notice" ? 0 : later(act, ms, ...rest));
}"""

_COUNT_HTMX_REQUESTS = """{
    window.unansweredRequests = 0;
    addEventListener("htmx:beforeSend", ({ detail }) => {
        unansweredRequests += 1;
        detail.xhr.addEventListener("loadend", () => (unansweredRequests -= 1));
    }, true);
}"""

# A button is drawn before the script that listens to it has run. Playwright doesn't click what
# takes no pointer events, so this makes it wait.
_DELAY_CLICKS = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(":root { pointer-events: none }");
    document.adoptedStyleSheets = [sheet];
    addEventListener("DOMContentLoaded", () => (document.adoptedStyleSheets = []));
}"""

# The page ignores a click that follows one on the previous screen closely in time and place.
# A press far away, just before the page hears of the click, shows it that this is no double tap.
_SEPARATE_CLICKS = """
    addEventListener("click", ({ isTrusted, detail, pointerType, pointerId, x, y }) => {
        if (!isTrusted || !detail || (pointerType === "mouse" && detail > 1)) return;
        for (const clientX of [-1000, x]) {
            dispatchEvent(new PointerEvent("pointerdown", { clientX, clientY: y, pointerId }));
        }
    }, true);
"""

# A game's id has the same source as its seed, and must stay random.
_FIX_SEEDS = """(state => {
    const getRandomValues = crypto.getRandomValues.bind(crypto);
    const nextByte = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
    crypto.getRandomValues = (array) => {
        if (!/randomName.*\\n.*freshGame/.test(Error().stack)) return getRandomValues(array);
        array.set(array.map(nextByte));
        return array;
    };
})"""


# A page that has its deal plays on by itself after three seconds with no reply, which a test that
# holds a post, or a busy machine, could bring about.
_WITHHOLD_DEAL = """{
    const usual = fetch;
    window.fetch = async (url, options) =>
        `${url}`.startsWith("/offline/board/") ? new Response() : usual(url, options);
}"""


def add_to(context, *, name="", hasty=False, plays_offline=False):
    """Browsers of different names deal different games."""
    seed = crc32(f"{os.environ['TESTS_SEED']} {name}".encode())
    scripts = [_KEEP_NOTICES, _COUNT_HTMX_REQUESTS, f"{_FIX_SEEDS}({seed});"]
    if not plays_offline:
        scripts.append(_WITHHOLD_DEAL)
    if not hasty:
        scripts += [_DELAY_CLICKS, _SEPARATE_CLICKS]
    context.add_init_script("\n".join(scripts))
