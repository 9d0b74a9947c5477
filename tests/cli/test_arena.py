import json
import os
import random
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from decktop import hitotsu
from decktop.core.errors import InputError
from decktop.core.intervals import wilson
from decktop.lab.arena import games
from decktop.lab.arena.match import read_match
from decktop.lab.arena.view import arena_view

ARENA = (sys.executable, "-P", "-m", "decktop", "arena")
pytestmark = pytest.mark.slow

PAGE = (Path(__file__).resolve().parents[2] / "docs/reference/arena.md").read_text("utf-8")
BOTS = """\
import os, random, sys
def raises(view): return 1 / 0
def exits(view): sys.exit()
def cheats(view): return {"play": "nothing"}
def forgets(view): pass
def dawdles(view): return view.legal[-1]
def chats(view):
    if not view.moves:
        print("hello")
        os.write(1, b"there")
    if not view.is_turn: return None
    return random.choice([random, view.random]).choice(view.legal[:-1] or view.legal)
def listens(view):
    played = [card for _, move, _ in view.moves if (card := move.get("play") or move.get("jump"))]
    assert played[-1:] in ([], [view.top])
    assert all(("jump" in m) != view.is_turn for m in view.legal)
    return view.legal[0]
number = 3
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "trials.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])


def arena(line):
    return subprocess.run([*ARENA, *line.split()], capture_output=True, text=True, check=False)


def wins(*players, seeds=1, size=1, rules="classic", seconds=10):
    match = read_match(players, size, rules, seconds)
    played = [games.play_seed(match, games.Seed(n + 1)).wins for n in range(seeds)]
    return [sum(each) for each in zip(*played, strict=True)]


def test_the_documented_player_gives_what_is_shown():
    Path("bots.py").write_text(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1])
    line, shown = re.search(r"\$ decktop arena (.*?)\n(.*?)```", PAGE, re.DOTALL).groups()
    assert arena(line).stdout == shown


def test_json_is_clean_and_the_same_whatever_the_jobs():
    line = "trials:chats classic classic --games 12 --size 1 --rules party --json --jobs "
    one, two = arena(line + "1"), arena(line + "2")
    rows = json.loads(one.stdout)
    assert rows == json.loads(two.stdout)
    assert [row["name"] for row in rows] == ["trials:chats", "classic", "classic"]
    assert sum(row["wins"] for row in rows) == 36
    assert all(row["games"] == 36 and row["interval"] == [*wilson(row["wins"], 36)] for row in rows)
    assert one.stderr.count("trials:chats, seed 1, seat 0, move 1: what it prints goes to") == 1


def test_every_player_has_every_seat_and_easy_is_the_weaker():
    assert wins("classic", "classic", "classic", seeds=5) == [5, 5, 5]
    assert wilson(wins("easy", "classic", seeds=25, size=500)[0], 50).high < 0.5
    assert sum(wins("trials:listens", "expert", size=200, rules="party")) == 2


def test_a_view_is_blind_to_hidden_cards():
    game = hitotsu.start_hitotsu(1, ["A", "B"], 1)
    hidden = random.Random(1).sample([*game.hands[1], *game.stock], 7 + len(game.stock))
    other = game._replace(hands=(game.hands[0], tuple(hidden[:7])), stock=tuple(hidden[7:]), seed=2)
    assert arena_view(other, 0, (), None) == arena_view(game, 0, (), None)
    assert all(f"`{field}`" in PAGE for field in arena_view(game, 0, (), None)._fields)


@pytest.mark.parametrize(
    ("player", "said"),
    [
        ("absent:play", "on import: ModuleNotFoundError: No module named 'absent'$"),
        ("trials:absent", "on import: AttributeError: .* no attribute 'absent'$"),
        ("trials:number", "on import: TypeError: number is not a function"),
        ("trials:raises", r"seed 1, seat 0, move 1: ZeroDivisionError: .* \(trials.py, line 2\)"),
        ("trials:exits", "seed 1, seat 0, move 1: SystemExit"),
        ("trials:cheats", "seed 1, seat 0, move 1: {'play': 'nothing'} is not a legal move"),
        ("trials:forgets", "seed 1, seat 0, move 1: None is not a legal move"),
        ("trials:dawdles", "seed 1, move 300: a hand has not ended"),
    ],
)
def test_a_faulty_player_is_named_with_its_place(player, said, monkeypatch):
    monkeypatch.setattr(games, "LONGEST_HAND", 300)
    with pytest.raises(InputError, match=f"^{player}, {said}"):
        wins(player, player)


@pytest.mark.parametrize(
    ("players", "given", "said"),
    [
        (["easy"], {}, "2 to 8 players, not 1"),
        (["easy", "exprt"], {}, 'did you mean "expert"'),
        (["easy", "bots.py:play"], {}, "such as bots:play"),
        (["easy", "easy"], {"size": 300}, "--size must be"),
        (["easy", "easy"], {"seconds": float("nan")}, "--seconds must be"),
        (["easy", "easy"], {"rules": "partty"}, 'did you mean "party"'),
        (["easy", "easy"], {"rules": "party,deal=6"}, "deal must be 7 or 5"),
    ],
)
def test_a_bad_match_is_refused(players, given, said):
    with pytest.raises(InputError, match=said):
        wins(*players, **given)


def test_house_rules_change_a_preset():
    options = read_match(["easy"] * 2, 1, "party, jumpIn=false,drawToMatch,deal=7", 1).options
    assert options == {**hitotsu.HITOTSU_PARTY, "jumpIn": False, "drawToMatch": True, "deal": 7}


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_prints_the_seeds_that_are_done():
    line = "trials:chats easy --games 1000000 --size 1 --jobs 1 --json"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*ARENA, *line.split()], start_new_session=True, **pipes) as run:
        next(said for said in run.stderr if "what it prints" in said)
        os.killpg(run.pid, signal.SIGINT)
        first, second = json.loads(run.communicate(timeout=30)[0])
    assert run.returncode == 130
    assert 0 < first["wins"] + second["wins"] == first["games"] < 2_000_000
