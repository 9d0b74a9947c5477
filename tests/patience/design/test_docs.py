"""The guide and the tutorial keep step with the code."""

import json
import re
import shlex
from pathlib import Path

import pytest

from decktop import patience
from tests.patience.commands import command_line  # noqa: F401
from tests.patience.designs import load, play

DOCS = Path(__file__).resolve().parents[3] / "docs/designing"


def blocks(page):
    return re.findall(r"```(\w+)\n(.*?)\n```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def block(language):
    return dict(blocks("designs.md"))[language]


def test_the_example_plays():
    design = load(block("json"))
    game = play(design.deal(7), "stock stock")
    assert (design.warnings, game.status, game.score) == ((), "playing", 0)
    with pytest.raises(patience.IllegalMoveError, match="does not call at the waste"):
        game.play("waste>ferry")


def test_the_faults_shown_are_those_given():
    with pytest.raises(patience.DesignError) as error:
        load(block("json").replace("autoFlipTop", "autoFlipTpo").replace("!= waste", "!= wsate"))
    assert str(error.value).replace(error.value.faults[0].file, "ferry.cardz") == block("text")


def test_the_python_example_prints_a_board(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("ferry.cardz").write_text(block("json"), encoding="utf-8")
    exec(block("python"), {})
    assert capsys.readouterr().out.startswith("Ferry: deal 7, playing")


def test_the_commands_that_end_by_themselves_succeed(decktop):
    Path("ferry.cardz").write_text(block("json"), encoding="utf-8")
    commands = [shlex.split(line.partition(">")[0], True) for line in block("sh").splitlines()]
    codes = {words[1]: decktop(*words[1:])[0] for words in commands if "--watch" not in words}
    assert codes == {"check": 0, "replay": 0, "schema": 0}


def test_each_step_of_the_tutorial_loads_and_prints_what_it_shows(decktop):
    *steps, (_, finished) = blocks("tutorial.md")
    source = {}
    for language, text in steps:
        if language == "json":
            source |= json.loads(text if text.startswith("{") else f"{{{text}}}")
            assert load(source).warnings == ()
            Path("my-gaps.cardz").write_text(json.dumps(source), encoding="utf-8")
            continue
        for example in text.split("$ decktop ")[1:]:
            command, _, shown = example.partition("\n")
            printed = "".join(decktop(*shlex.split(command))[1:])
            pattern = ".*".join(map(re.escape, shown.strip().split("...")))
            assert re.fullmatch(pattern, printed.strip(), re.DOTALL), printed
    assert source == json.loads(finished)


@pytest.mark.slow
def test_the_tutorial_ends_with_the_catalogues_gaps():
    designs = load(blocks("tutorial.md")[-1][1]), patience.load("gaps")
    line = patience.solve(designs[1].deal(1), 60).moves
    for deal, end in ((1, "won"), (7, "lost")):
        games = [design.deal(deal) for design in designs]
        for n in range(len(line)):
            if legal := games[1].legal_moves():
                games = [game.play(line[n] if end == "won" else legal[-1]) for game in games]
            ours, theirs = ((g.position(), g.legal_moves(), g.score, g.status) for g in games)
            assert ours == theirs
        assert games[0].status == end
