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

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")

NAMED = ["calculation", "clock", "gaps"]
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
def boards(request):
    paths = request.param | {name: CATALOGUE[name] for name in NAMED}
    layouts = json.dumps([layout(path.read_text("utf-8")) for path in paths.values()])
    command = ["node", "--input-type=module", "--eval", SCRIPT]
    answer = subprocess.check_output(command, input=layouts.encode())
    return dict(zip(paths, json.loads(answer), strict=True))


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
