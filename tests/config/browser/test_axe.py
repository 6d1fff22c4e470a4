"""The accessibility check finds what it is there to find."""

import pytest

from tests.support.browsers import assert_accessible

PAGE = """<!DOCTYPE html><html lang="en"><title>Page</title><style>{style}</style>
<main><h1>Heading</h1><p>Some text</p>{html}</main>"""
PALE = "@media (prefers-color-scheme: %s) { p { color: #eee } }"


def test_it_fails_on_a_fault_in_either_theme(visit):
    page = visit("about:blank")
    page.set_content(PAGE.format(style="", html=""))
    assert_accessible(page)
    for style, html, said in [
        (PALE % "dark", "", "dark theme.*color-contrast"),
        (PALE % "light", "", "light theme.*color-contrast"),
        ("", "<button></button>", "button-name"),
    ]:
        page.set_content(PAGE.format(style=style, html=html))
        with pytest.raises(AssertionError, match=said):
            assert_accessible(page)
