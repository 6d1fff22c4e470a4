import ast

import pytest
from django.template import Context, Template
from django.utils import translation
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString

from games.html import text_cache
from games.html.text_cache import cached_text, fill, render_compact
from tests.support.servers import ROOT

# These cache nothing that depends on the language. The rules, the bots and the coach can't import
# Django, and other tests show that a snapshot holds no words.
MAY_CACHE = (
    "games/matches/registry.py",
    "games/races/screen/snapshot.py",
    "games/races/screen/page.py",  # It keeps differences between lists that are already drawn.
    "games/races/open_races/pace.py",
    "games/races/joining/invitation.py",  # A QR code has no words.
    "games/inbox/push/signing.py",
    "games/inbox/push/posting.py",
    "games/realtime/release.py",
    "games/rules/",
    "games/coach/",
    "games/bots/",
    "games/html/text_cache.py",
)


def test_text_is_rendered_once_for_each_language(monkeypatch):
    rendered = []

    @cached_text(maxsize=8)
    def greeting(name):
        rendered.append(name)
        return f"{text_cache.get_language()}: {name}"

    for language in ("en", "de", "en", "de"):
        monkeypatch.setattr(text_cache, "get_language", lambda language=language: language)
        assert greeting("Ada") == f"{language}: Ada"
    assert rendered == ["Ada", "Ada"]


def test_a_fixed_language_holds_only_within_its_block():
    language = cached_text(maxsize=8)(text_cache.get_language)
    with translation.override("de"), text_cache.fixed_language():
        assert language() == "de"
    assert language() == "en"


def test_a_players_text_is_not_mistaken_for_the_same_html():
    escaped = cached_text(maxsize=8)(conditional_escape)
    assert escaped(SafeString("<b>")) == "<b>"
    assert escaped("<b>") == "&lt;b&gt;"


def test_filling_a_template_gives_what_rendering_it_would():
    label, rows = "<i>{0}</i> \0(rows)s 8% %(rows)s & '\"", SafeString("<p></p>")
    rendered = render_compact("html/board/small.html", label=label, rows=rows)
    assert fill("html/board/small.html", label=label, rows=rows) == rendered
    assert ">&lt;<p></p>7<" in fill("html/board/row.html", cells=["<", rows, 7])


def caches_in(source):
    """The uses of functools' caches. A cache made by hand from a dict would not show."""
    found = set()
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.ImportFrom(module="functools", names=names):
                found |= {alias.name for alias in names}
            case ast.Attribute(value=ast.Name(id="functools"), attr=name):
                found.add(name)
    return found & {"cache", "lru_cache"}


@pytest.mark.slow
def test_a_filled_template_is_rendered_once_for_each_variant(monkeypatch):
    rendered = []

    def render(name, context):
        rendered.append(context["is_on"])
        return Template("{% if is_on %}on{% else %}off{% endif %} {{ n }}").render(Context(context))

    monkeypatch.setattr(text_cache, "render_to_string", render)
    cases = [(True, 1), (False, 2), (True, "<")]
    filled = [text_cache.fill("variants", (("is_on", is_on),), n=n) for is_on, n in cases]
    assert (filled, rendered) == (["on 1", "off 2", "on &lt;"], [True, False])


def test_no_other_code_that_can_render_has_a_cache():
    assert caches_in("from functools import cache as keep, partial") == {"cache"}
    assert caches_in("import functools\nfunctools.lru_cache(8)") == {"lru_cache"}
    others = [
        name
        for package in ("accounts", "config", "games")
        for path in (ROOT / package).rglob("*.py")
        if not (name := path.relative_to(ROOT).as_posix()).startswith(MAY_CACHE)
        and caches_in(path.read_text())
    ]
    assert others == [], "Use games.html.text_cache.cached_text, or add the file to MAY_CACHE."
    templates = (ROOT / "templates").rglob("*.html")
    assert [path.name for path in templates if "{% cache " in path.read_text()] == []
