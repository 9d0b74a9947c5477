import json

import pytest

from decktop import patience
from tests.patience.commands import command_line  # noqa: F401


def test_it_prints_what_the_library_gives(decktop):
    game = patience.load("golf").deal(9).play("stock").play("stock")
    code, out, err = decktop("replay", "golf", "--seed", "9", "stock", "stock", "--json")
    assert (code, err) == (0, "")
    assert json.loads(out) == {
        "position": game.position(),
        "legal": game.legal_moves(),
        "status": "playing",
        "score": game.score,
    }
    assert decktop("replay", "golf", "stock", "stock", "--seed", "9")[1].startswith(str(game))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_it_carries_on_from_its_own_output(decktop, tmp_path, encoding):
    (tmp_path / "p.json").write_text(decktop("replay", "golf", "stock", "--json")[1], encoding)
    resumed = decktop("replay", "golf", "--position", "p.json", "stock", "--json")
    assert resumed == decktop("replay", "golf", "stock", "stock", "--json")


def test_an_illegal_move(decktop):
    assert decktop("replay", "golf", "stock", "waste>stock")[:2] == (2, "")
    assert 'move 2: "stok" cannot be played' in decktop("replay", "golf", "stock", "stok")[2]


@pytest.mark.parametrize(
    ("text", "code", "message"),
    [
        ('{"piles": {\n"waste": [["1C"]]}}', 2, "p.json:2:12: error: piles.waste[0][0]: "),
        ("[", 2, "ends too soon"),
        ("3", 2, "expected an object"),
        ('{"piles": {}}', 0, "warning: these are not the design's cards"),
        ('{"piles": {}, "redeal": 1}', 2, 'unknown key; did you mean "redeals"?'),
    ],
)
def test_a_doubtful_position(decktop, tmp_path, text, code, message):
    (tmp_path / "p.json").write_text(text)
    result = decktop("replay", "golf", "--position", "p.json")
    assert result[0] == code
    assert message in result[2]
