"""A move or a deal that is cut short says so, wherever it is played."""

import json
import warnings

import pytest

from decktop import patience
from decktop.core.jobs import complete
from decktop.core.playable import Move
from decktop.patience.studio.trial import Trial, try_out
from decktop.patience.table.playable import Patience
from tests.patience.commands import command_line  # noqa: F401
from tests.patience.designs import depot, design, load, step

BUMP = step("set", name="n", to="n + 1")


def loop(passes, *steps):
    return step("each", depots="s", while_=f"n < {passes}", do=[BUMP, *steps])


def tapping(*steps, **keys):
    return design(depot("s", "Stock", actions=[{"do": list(steps)}], **keys), state={"n": 0})


def firing(times):
    return tapping(BUMP, triggers=[{"when": f"n <= {times}", "do": [BUMP]}])


CUT = {
    '"while" was stopped after 1,000 passes': tapping(loop(1001)),
    "reflexes were stopped after 1,000": firing(1001),
    "budget of 5,000,000 operations": tapping(loop(999, *[step("shuffle", depot="s")] * 8)),
}


@pytest.mark.slow
@pytest.mark.parametrize("why", CUT)
def test_a_move_that_is_cut_short(decktop, tmp_path, why):
    (tmp_path / "x.cardz").write_text(text := json.dumps(CUT[why]))
    with pytest.warns(patience.PlayWarning, match=why):
        load(text).deal().play("s")
    code, out, err = decktop("check", "x.cardz")
    assert (code, out, why in err) == (0, "x.cardz: ok, 1 warning\n", True)
    code, _, err = decktop("replay", "x.cardz", "s")
    assert (code, 'warning: move 1: "s" was cut short' in err, why in err) == (0, True, True)
    tried = complete(try_out(Trial(text, 1, ("s",))))
    assert why in tried["faults"][0]["message"]
    assert why in tried["table"]["view"]["cutShort"]


def test_only_the_move_that_was_cut_short_is_marked_at_a_table():
    table = Patience()
    state, marks = table.start({"design": json.dumps(tapping(loop(1500)))}, 1).state, []
    for _ in range(2):
        state = table.update(state, Move(0, {"do": "play", "move": "s"}), 0).state
        marks.append(table.view(state, 0)["cutShort"])
    assert "depots[0].actions[0].do[0].while" in marks[0]
    assert marks[1] is None


def test_a_deal_that_is_cut_short(decktop, tmp_path):
    source = tapping(BUMP) | {"dealRules": [loop(1001)]}
    (tmp_path / "x.cardz").write_text(json.dumps(source))
    with pytest.warns(patience.PlayWarning, match="the deal was cut short"):
        load(source).deal()
    assert "dealRules[0].while: deal 1 is cut short" in decktop("check", "x.cardz")[2]
    assert "the deal was cut short" in decktop("replay", "x.cardz")[2]


@pytest.mark.parametrize("source", [tapping(loop(1000)), firing(1000)])
def test_a_loop_that_ends_at_its_limit_is_not_cut_short(source):
    with warnings.catch_warnings(action="error"):
        assert load(source).deal().play("s").position()["state"]["n"] >= 1000
