import json
import posixpath
import re
import shutil
import subprocess

import pytest
from rjsmin import jsmin

from config.overrides import static_storage
from config.server import static_files
from tests.support.servers import ROOT, missing


def own_files(pattern):
    static = ROOT / "static"
    return sorted(path.relative_to(static).as_posix() for path in static.glob(pattern))


@pytest.fixture
def collect(settings, tmp_path):
    """Collects a small site's scripts, and returns where each one went."""
    sources, collected = tmp_path / "sources", tmp_path / "static"
    (sources / "js").mkdir(parents=True)
    collected.mkdir()
    settings.DATA_DIR, settings.STATIC_ROOT = tmp_path, collected
    settings.STATICFILES_DIRS = [sources]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STORAGES = settings.STORAGES | {
        "staticfiles": {"BACKEND": "config.overrides.static_storage.HashedStorage"}
    }

    def collect(**scripts):
        for name, text in scripts.items():
            (sources / f"js/{name}.js").parent.mkdir(parents=True, exist_ok=True)
            (sources / f"js/{name}.js").write_text(text)
        static_files.collect()
        paths = json.loads((collected / "staticfiles.json").read_text())["paths"]
        return {name[3:-3]: collected / path for name, path in paths.items()}

    return collect


def test_a_script_is_renamed_when_what_it_imports_changes(collect):
    before = collect(game='import { a } from "./tiles.js";', tiles="export const a = 1;")
    after = collect(tiles="export const a = 2;")
    assert after["game"] != before["game"]
    assert after["game"].read_text() == f'import{{a}}from"./{after["tiles"].name}";'
    assert before["tiles"].exists(), "Pages that are still open may ask for the old one."


def test_a_script_that_is_imported_later_gets_its_hashed_name(collect):
    collected = collect(game='import("./tiles.js");', tiles="export const a = 1;")
    assert collected["game"].read_text() == f'import("./{collected["tiles"].name}");'


def test_comments_are_not_sent(collect):
    source = '// One.\n/**\n * Two.\n */\nconst url = "//host/*"; // Three.\n/* Four. */ run();\n'
    assert collect(game=source)["game"].read_text() == 'const url="//host/*";run();'


def test_a_scripts_parts_are_sent_inside_it_once_each(collect):
    scripts = {
        "game": 'import {\n  b,\n} from "./game/b.js";\nexport * from "./game/a.js";\nb();',
        "game/a": "export const a = 1;",
        "game/b": 'import { a } from "./a.js";\nexport const b = () => a;',
    }
    assert collect(**scripts)["game"].read_text() == "export const a=1;export const b=()=>a;b();"


def test_a_part_can_import_from_outside_its_folder(collect):
    scripts = {
        "app/game": 'import "./game/a.js";',
        "app/game/a": 'import { b } from "../b.js";\nimport("../../c.js");',
        "app/b": "export const b = 1;",
        "c": "let c;",
    }
    collected = collect(**scripts)
    b, c = collected["app/b"].name, collected["c"].name
    assert collected["app/game"].read_text() == f'import{{b}}from"./{b}";import("../{c}");'


def test_a_stylesheet_is_sent_with_all_that_it_imports():
    joined = static_storage.join_styles("css/main.css")
    assert "@import" not in joined
    assert joined.index(":root {") < joined.index(".board {") < joined.index(".result {")


def test_every_stylesheet_is_linked_or_imported():
    stylesheets = own_files("css/**/*.css")
    sources = [*ROOT.glob("templates/**/*.html"), *ROOT.glob("games/**/*.py")]
    used = {name for file in sources for name in re.findall(r"css/[\w/-]+\.css", file.read_text())}
    for stylesheet in stylesheets:
        urls = re.findall('@import "(.+)";', (ROOT / "static" / stylesheet).read_text())
        folder = posixpath.dirname(stylesheet)
        used |= {posixpath.normpath(posixpath.join(folder, url)) for url in urls}
    assert used == set(stylesheets)


def test_the_solo_script_holds_the_shared_ones_and_imports_each_name_once(collect):
    scripts = {
        "config/site": "export const a = 1, b = 2;",
        "html/board": 'import { a } from "../config/site.js";\nexport const c = a;',
        "solo/solo": (
            'import { c } from "../html/board.js";\n'
            'import { a, b } from "../config/site.js";\nb(a, c);'
        ),
    }
    collected = collect(**scripts)
    site = f'from"../config/{collected["config/site"].name}";'
    assert collected["html/board"].read_text() == f"import{{a}}{site}export const c=a;"
    joined = f"import{{a}}{site}export const c=a;import{{b}}{site}b(a,c);"
    assert collected["solo/solo"].read_text() == joined


def test_no_script_imports_a_part_of_another():
    """The browser would then run the part twice, each time with a state of its own."""
    scripts = own_files("js/**/*.js")
    parts = tuple(script.removesuffix(".js") + "/" for script in scripts)
    imported = {
        posixpath.normpath(posixpath.join(posixpath.dirname(script), url))
        for script in scripts
        if not script.startswith(parts)
        for url in re.findall(r'"(\.[\w./-]+\.js)"', jsmin(static_storage.join_script(script)))
    }
    assert "js/config/site.js" in imported
    assert [file for file in imported if file.startswith(parts)] == []


@pytest.mark.slow
def test_joined_scripts_parse_and_minifying_changes_none_of_their_tokens():
    """The minifier doesn't parse. It might misread one template literal inside another."""
    if not (shutil.which("node") and (ROOT / "node_modules/acorn").exists()):
        missing("Node.js and `npm ci`")
    scripts = own_files("js/**/*.js")
    joined = [static_storage.join_script(script) for script in scripts]
    texts = json.dumps(joined + [jsmin(text) for text in joined])
    command = ["node", ROOT / "tests/js/tools/tokens.js"]
    tokens = json.loads(subprocess.check_output(command, input=texts, text=True))
    for script, before, after in zip(scripts, tokens, tokens[len(scripts) :], strict=False):
        assert after == before, script


def test_minifying_changes_no_rule_of_a_stylesheet(browser):
    rules = """text => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(text);
        // A value with var() in it is kept as it was written, with spaces that mean nothing.
        const tidy = rule => rule.cssText.replace(/\\s+/g, " ").replace(/([,(]) | (?=\\))/g, "$1");
        return [...sheet.cssRules].map(tidy);
    }"""
    with browser.new_page() as page:
        for stylesheet in own_files("css/**/*.css"):
            source = static_storage.join_styles(stylesheet)
            minified = static_storage.minify_styles(source)
            assert page.evaluate(rules, minified) == page.evaluate(rules, source), stylesheet


def test_nothing_is_collected_while_nothing_has_changed(collect, monkeypatch):
    collected = collect(game="let a;")
    monkeypatch.delattr(static_files, "call_command")
    assert collect() == collected
