"""`replay`, `solve` and the library read a position alike."""

import json

import pytest

from decktop import patience
from tests.patience.commands import command_line  # noqa: F401

LUCIE = patience.load("la-belle-lucie").deal(1).position()
PYRAMID = {
    "piles": {"pyramid-1": [["5H"]], "pyramid-2": [["KD"]], "waste": [["4S", "8C"]]},
    "recycles": {"stock": 2},
}


@pytest.fixture
def both(decktop, tmp_path):
    """What `replay` and `solve` make of a file."""

    def run(design, position):
        text = position if isinstance(position, str) else json.dumps(position)
        (tmp_path / "p.json").write_text(text)
        return (
            decktop("replay", design, "--position", "p.json", "--json"),
            decktop("solve", design, "--positions", "p.json", "--json", "--seconds", "0.01"),
        )

    return run


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("redeals", "2"),
        ("redeals", 1.5),
        ("redeals", float("nan")),
        ("Redeals", 2),
        ("redeal", 2),
        ("redaels", 2),
        ("redeals_left", 0),
        ("recycles", 2),
        ("shuffle", 1),
        ("moves", "3"),
        ("state", [1]),
        ("seed", {"stock": "A"}),
        ("origin", {}),
        ("Piles", {}),
    ],
)
def test_a_key_that_is_nearly_right_or_of_the_wrong_type_is_named(both, key, value):
    with pytest.raises(patience.PositionError) as error:
        patience.load("la-belle-lucie").start(LUCIE | {key: value})
    assert error.value.path == (key,)
    for code, out, err in both("la-belle-lucie", LUCIE | {key: value}):
        assert (code, out) == (2, "")
        assert f"error: {key}: " in err


def test_what_other_programs_write_beside_a_position_is_ignored(both):
    foreign = {"id": 1, "deal": 3, "seed": 3, "status": "won", "date": "", "notes": "", "score": 1}
    foreign |= {"verdict": "won", "moves": ["a>b"], "states": 12, "cpu_s": 0.1, "state": "new"}
    assert patience.load("la-belle-lucie").start(LUCIE | foreign).position() == LUCIE
    assert [(code, err) for code, _, err in both("la-belle-lucie", LUCIE | foreign)] == [
        (0, "")
    ] * 2


def test_the_output_of_replay_is_a_position_everywhere(both, decktop):
    printed = decktop("replay", "la-belle-lucie", "--json")[1]
    assert patience.load("la-belle-lucie").start(json.loads(printed)).position() == LUCIE
    assert [(code, err) for code, _, err in both("la-belle-lucie", printed)] == [(0, "")] * 2
    for _, _, err in both("la-belle-lucie", {"position": LUCIE | {"redeal": 1}}):
        assert "error: position.redeal: " in err


def test_a_repeated_key_is_pointed_out(both):
    for _, _, err in both(
        "la-belle-lucie", '{"redeals": 2, "redeals": 0, ' + json.dumps(LUCIE)[1:]
    ):
        assert "warning: redeals: this key is given twice" in err


def test_missing_origins_are_those_of_the_draw_and_are_pointed_out(both):
    with pytest.warns(patience.PlayWarning, match="origins"):
        game = patience.load("pyramid").start(PYRAMID)
    assert game.position()["origins"]["waste"] == [["stock", "stock"]]
    assert patience.solve(game).verdict == "won"
    for code, _, err in both("pyramid", PYRAMID):
        assert (code, '"origins"' in err) == (0, True)
    for _, _, err in both("pyramid", game.position()):
        assert "origins" not in err


def test_a_faulty_board_in_text_is_told_once_what_is_wrong(both):
    replayed, solved = both("freecell", "JD KD 2S 4C\n2D KC KD 5C\n")
    assert (replayed[0], replayed[2]) == (
        2,
        "p.json:2:1: error: KD is there twice: on line 1 too.\n",
    )
    assert (solved[0], solved[2].count("give a single board with --position")) == (2, 1)


def test_a_board_in_text_is_solved_unless_it_has_unseen_cards(decktop, tmp_path):
    (tmp_path / "end.txt").write_text("Foundations: H-K C-K D-K S-J\n: KS QS")
    assert "won in 2 moves" in decktop("solve", "freecell", "--position", "end.txt")[1]
    (tmp_path / "p.txt").write_text("stock: ??x51\ncolumn-1: KS")
    assert "cannot know" in decktop("solve", "klondike", "--position", "p.txt")[1]
    replay = ("replay", "klondike", "--position", "p.txt", "stock", "stock", "--seen")
    assert "5H TD" in decktop(*replay, "5h,10d")[1]
    assert "move 2" in decktop(*replay, "5h")[2]


@pytest.mark.parametrize("seed", [-1, 2**32, 2**32 + 7])
def test_a_deal_number_out_of_range_is_refused(decktop, tmp_path, seed):
    golf = patience.load("golf")
    (tmp_path / "p.json").write_text(json.dumps(position := golf.deal(2**32 - 1).position()))
    for deal in (
        lambda: golf.deal(seed),
        lambda: golf.deal(seed, shuffle="microsoft"),
        lambda: golf.start(position, seed),
    ):
        with pytest.raises(ValueError, match="from 0 to 4294967295"):
            deal()
    for command in ("replay golf", "replay golf --position p.json", "solve golf"):
        code, out, err = decktop(*command.split(), f"--seed={seed}")
        assert (code, out, "from 0 to 4294967295" in err) == (2, "", True)
    code, _, err = decktop("survey", "golf", f"--deals={seed}", "--out", "survey")
    assert (code, "1 to 4,294,967,295" in err) == (2, True)
