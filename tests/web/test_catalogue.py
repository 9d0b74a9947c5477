"""The page's pure functions on every design's real layout, in Node.js."""

import json
import re
import shutil
import subprocess
from importlib.resources import files
from pathlib import Path

import pytest

from decktop.patience.table.layout import layout
from tests.patience.sampled import CATALOGUE, some_then_all
from tests.web.legibility import FAULTS, TABLES, findings

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")

NAMED = ["calculation", "clock", "gaps", "lucky-piles", "spider-four-suits"]
FOLDER = Path(str(files("decktop") / "web/games/patience")).as_uri()
# For each design, the names of its piles, and their cards in pixels for each hand.
SCRIPT = f"""
import {{ json }} from "node:stream/consumers";
import {{ choosePlacement }} from "{FOLDER}/layout/fitting.js";
import {{ arrange }} from "{FOLDER}/layout/geometry.js";
import {{ leftHanded }} from "{FOLDER}/layout/left-handed.js";
import {{ placeName }} from "{FOLDER}/narration.js";

Object.defineProperty(globalThis, "navigator", {{ value: {{ languages: ["en"] }} }});
const size = {{ width: 1200, height: 700 }};
function dealt(layout) {{
  const faces = layout.depots.map((depot) => (depot.dealt.length ? depot.dealt : [true]));
  const {{ card, cards }} = arrange(layout, choosePlacement(layout, size), faces, size);
  return {{ ...card, piles: cards.filter((_, n) => !layout.depots[n].offTable) }};
}}
console.log(JSON.stringify((await json(process.stdin)).map((layout) => ({{
  names: layout.depots.flatMap((depot, n) => (depot.offTable ? [] : placeName({{ layout }}, n))),
  right: dealt(layout),
  left: dealt(leftHanded(layout)),
}}))));
"""


@pytest.fixture(scope="module", params=some_then_all(60))
def layouts(request):
    paths = request.param | {name: CATALOGUE[name] for name in NAMED}
    return {name: layout(path.read_text("utf-8")) for name, path in paths.items()}


@pytest.fixture(scope="module")
def boards(layouts):
    command = ["node", "--input-type=module", "--eval", SCRIPT]
    answer = subprocess.check_output(command, input=json.dumps([*layouts.values()]).encode())
    return dict(zip(layouts, json.loads(answer), strict=True))


def test_every_pile_has_a_name_of_its_own(boards):
    for design, board in boards.items():
        assert len(set(board["names"])) == len(board["names"]), design
        assert all(re.search("[a-z]{2}", name) for name in board["names"]), design
    assert {"4 o’clock", "Kings"} <= set(boards["clock"]["names"])
    assert {"Heap 1", "Heap 4", "foundation 2"} <= set(boards["calculation"]["names"])


def touching(table):
    piles, width, height = table["piles"], table["width"] - 4, table["height"] - 4
    return {
        (n, m)
        for n, pile in enumerate(piles)
        for m, other in enumerate(piles[:n])
        for a in (pile[0], pile[-1])
        for b in (other[0], other[-1])
        if abs(a["x"] - b["x"]) < width and abs(a["y"] - b["y"]) < height
    }


def from_the_left(table):
    return sorted(range(len(table["piles"])), key=lambda n: table["piles"][n][0]["x"])


def test_left_handed_boards_keep_piles_apart_and_rows_in_order(boards):
    for design, board in boards.items():
        assert touching(board["left"]) <= touching(board["right"]), design
        assert board["left"]["width"] >= 0.85 * board["right"]["width"], design
    assert from_the_left(boards["gaps"]["left"]) == from_the_left(boards["gaps"]["right"])


@pytest.mark.slow
@pytest.mark.parametrize(
    "is_left_handed", [False, pytest.param(True, marks=pytest.mark.thorough)], ids=["right", "left"]
)
@pytest.mark.parametrize(
    ("screen", "narrowest"), [("360x640", 23), ("844x340", 21), ("1440x900", 44)]
)
def test_every_design_can_be_read_and_is_whole(layouts, screen, narrowest, is_left_handed):
    for design, found in findings(layouts, TABLES[screen], is_left_handed).items():
        for board in filter(None, (found["dealt"], found["long"])):
            assert [fault for fault in FAULTS if board[fault]] == [], design
            assert board["width"] >= narrowest, design


def test_only_piles_that_are_dealt_onto_count_as_fed():
    def fed(name):
        depots = layout(CATALOGUE[name].read_text("utf-8"))["depots"]
        return {depot["type"] for depot in depots if depot["isFed"]}

    assert fed("spider-four-suits") == {"Tableau"}
    assert (fed("klondike"), fed("la-belle-lucie")) == ({"Waste"}, set())
