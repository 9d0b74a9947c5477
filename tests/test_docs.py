"""The manual keeps step with the code."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
import typer.main

from decktop import hitotsu
from decktop.cli.app import app
from decktop.patience import shelves
from tests.patience.commands import command_line  # noqa: F401

ROOT = Path(__file__).resolve().parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
BASES = [ROOT, ROOT / "src/decktop"]
"""The folders from which the manual gives paths."""
COMMANDS = typer.main.get_command(app).commands


def each_page(holding="", thorough=()):
    pages = [page for page in PAGES if holding in page.read_text("utf-8")]
    marks = {name: [pytest.mark.thorough] for name in thorough}
    cases = [pytest.param(page, id=page.name, marks=marks.get(page.name, [])) for page in pages]
    return pytest.mark.parametrize("page", cases)


@each_page(holding=">>> ", thorough=["lab.md"])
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


def source_paths(page):
    """Finds the code spans that start in a folder of the project, and the modules to run."""
    text = page.read_text("utf-8")
    tops = {path.name for base in BASES for path in base.iterdir() if path.is_dir()}
    code = " ".join(re.findall("`[^`]+`", text))
    for path in re.findall(r"[ `]([\w-]+/[\w./-]*)", code):
        if path.partition("/")[0] in tops or path.endswith(".py"):
            yield re.sub(r"\b[A-Z]{4,}\b.*", "", path)  # as far as a placeholder, such as NAME
    for module in re.findall(r"python -m ((?:benchmarks|tests|tools)[\w.]+)", text):
        path = module.replace(".", "/")
        yield path if (ROOT / path).is_dir() else f"{path}.py"


@each_page()
def test_the_source_paths_exist(page):
    missing = [
        path for path in source_paths(page) if not any((base / path).exists() for base in BASES)
    ]
    assert missing == []


def test_the_readme_counts_the_solitaires():
    titles = {game.title.partition(" (")[0] for game in shelves.index().values()}
    assert f"has {len(titles)} solitaires" in (ROOT / "README.md").read_text("utf-8")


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
