import re

from tests.support.servers import ROOT

_LIMIT = re.compile(r'Limit\(\s*"([\w-]+)[^"]*",\s*count=(\d+),\s*seconds=(\d+)')


def test_every_rate_in_the_code_is_on_the_page():
    page = (ROOT / "docs/configuration.md").read_text().lower()
    sources = [path for app in ("accounts", "games") for path in (ROOT / app).rglob("*.py")]
    in_code = [
        (word, count, str(int(seconds) // 60))
        for path in sources
        for word, count, seconds in _LIMIT.findall(path.read_text())
    ]
    on_page = re.findall(r"^\| ([\w-]+)[^|]*\| (\d+) in (\d+) minute", page, re.MULTILINE)
    assert sorted(in_code) == sorted(on_page) != []
