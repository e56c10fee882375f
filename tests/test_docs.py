"""What the README and the manual point to exists."""

import re
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]
FOLDERS = "benchmarks|bot|demo|deploy|docs|harness|migrations|service|tests"

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose_of(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors_of(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    """Each file that it links to, with the anchor if there is one."""
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose_of(page)):
        path, _, anchor = link.partition("#")
        yield (page.parent / path if path else page).resolve(), anchor


def is_a_pattern(path):
    return "NAME" in path or "LEVEL" in path


@each_page
def test_every_link_leads_to_a_file_and_its_heading(page):
    broken = [
        (file.name, anchor)
        for file, anchor in links_of(page)
        if not file.exists() or (anchor and anchor not in anchors_of(file))
    ]
    assert broken == []


@each_page
def test_every_path_and_module_that_is_named_exists(page):
    paths = re.findall(rf"`((?:{FOLDERS})/[\w./-]*)`", prose_of(page))
    modules = re.findall(r"python -m ([\w.]+)", page.read_text("utf-8"))
    assert [path for path in paths if not (is_a_pattern(path) or (ROOT / path).exists())] == []
    assert [module for module in modules if find_spec(module) is None] == []


def test_the_readme_lists_every_page():
    assert {page.resolve() for page in PAGES[1:]} <= {file for file, _ in links_of(README)}


def test_every_picture_is_shown():
    linked = {file for page in PAGES for file, _ in links_of(page)}
    assert set((ROOT / "docs" / "pictures").resolve().iterdir()) <= linked
