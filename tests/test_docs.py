import doctest
import re
from pathlib import Path

import pytest

from decktop import hitotsu

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", [page.name for page in PAGES if ">>> " in page.read_text("utf-8")])
def test_the_library_examples_give_what_they_show(page):
    failed, attempted = doctest.testfile(str(ROOT / "docs" / page), False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_hitotsus_page_has_every_public_name():
    words = re.findall(r"`(\w+)", (ROOT / "docs/hitotsu-library.md").read_text("utf-8"))
    assert set(hitotsu.__all__) <= set(words)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]
