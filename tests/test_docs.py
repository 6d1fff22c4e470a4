import doctest
import re

import pytest

from tests.support.servers import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings_that_exist(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / (name or page.name)
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    readme, *docs = PAGES
    listed = readme.read_text()
    assert [page.name for page in docs if f"({page.relative_to(ROOT)})" not in listed] == []


@pytest.mark.parametrize("page", ["architecture.md", "coach.md"])
def test_the_example_of_the_rules_runs(page):
    result = doctest.testfile(str(ROOT / "docs" / page), module_relative=False)
    assert result.attempted > 0 == result.failed


@pytest.mark.parametrize("page", [PAGES[0], *PAGES[2:]], ids=lambda page: page.name)
def test_the_files_that_a_page_names_exist(page):
    folders = "accounts|benchmarks|config|games|static|templates|tests"
    named = re.findall(rf"`((?:{folders})/[\w/.-]*)`", page.read_text())
    assert [path for path in named if not (ROOT / path).exists()] == []
