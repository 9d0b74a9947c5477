import doctest
import re
import shlex
from pathlib import Path

import pytest
import typer.main

from decktop import hitotsu
from decktop.cli.app import app
from tests.patience.commands import command_line  # noqa: F401

ROOT = Path(__file__).resolve().parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
COMMANDS = typer.main.get_command(app).commands


def each_page(holding=""):
    pages = [page for page in PAGES if holding in page.read_text("utf-8")]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@each_page(holding=">>> ")
def test_the_library_examples_give_what_they_show(page):
    failed, attempted = doctest.testfile(str(page), False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_hitotsus_page_has_every_public_name():
    words = re.findall(r"`(\w+)", (ROOT / "docs/reference/hitotsu-library.md").read_text("utf-8"))
    assert set(hitotsu.__all__) <= set(words)


@each_page()
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    paths = [page.relative_to(ROOT).as_posix() for page in PAGES]
    assert [path for path in paths if f"({path})" not in readme] == ["README.md"]


@pytest.mark.parametrize("name", COMMANDS)
def test_the_page_of_commands_has_every_option(name):
    sections = (ROOT / "docs/reference/commands.md").read_text("utf-8").split("\n## ")[1:]
    (section,) = (text for text in sections if name in text.partition("\n")[0].split())
    options = {word for each in COMMANDS[name].params for word in each.opts if word[0] == "-"}
    assert options - {"--json"} <= set(re.findall(r"--[\w-]+", section))


@pytest.mark.parametrize("name", ["games", "make24", "replay", "solve"])
def test_the_examples_of_help_that_need_no_file_work(decktop, name):
    example = re.search(r"Example: `decktop (.*)`", COMMANDS[name].help)[1]
    code, _, complaint = decktop(*shlex.split(example))
    assert (code, complaint) == (0, "")
