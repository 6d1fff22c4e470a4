import json

import pytest

from config.server import static_files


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
            (sources / f"js/{name}.js").write_text(text)
        static_files.collect()
        paths = json.loads((collected / "staticfiles.json").read_text())["paths"]
        return {name[3:-3]: collected / path for name, path in paths.items()}

    return collect


def test_a_script_is_renamed_when_what_it_imports_changes(collect):
    before = collect(game='import { a } from "./tiles.js";', tiles="export const a = 1;")
    after = collect(tiles="export const a = 2;")
    assert after["game"] != before["game"]
    assert after["game"].read_text() == f'import {{ a }} from "./{after["tiles"].name}";'
    assert before["tiles"].exists(), "Pages that are still open may ask for the old one."


def test_lines_that_hold_only_a_comment_are_not_sent(collect):
    code = 'const url = "//host/*"; // Kept.\n/* Kept. */ run();\n'
    collected = collect(game=f"// One.\n/**\n * Two.\n */\n{code}  /** Three. */\n")
    assert collected["game"].read_text() == code


def test_nothing_is_collected_while_nothing_has_changed(collect, monkeypatch):
    collected = collect(game="let a;")
    monkeypatch.delattr(static_files, "call_command")
    assert collect() == collected
