"""Any design fits its window, and stays legible."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from decktop import patience
from tests.browser.desktop import box
from tests.reference import needs_reference, sample_designs

STRAYS = """(felt) => {
  const table = felt.getBoundingClientRect();
  return [...felt.querySelectorAll(".card, .slot, .readout")].filter((piece) => {
    const { left, top, right, bottom } = piece.getBoundingClientRect();
    return left < table.left || top < table.top || right > table.right || bottom > table.bottom;
  }).map((piece) => piece.ariaLabel ?? piece.className);
}"""


@pytest.mark.parametrize("is_phone", [False, True])
@pytest.mark.parametrize(
    "designs",
    [
        pytest.param(list(patience.catalogue().values()), id="catalogue"),
        pytest.param(sample_designs(), id="samples", marks=needs_reference),
    ],
)
def test_every_deal_lies_within_its_table(visit, clocked, designs, is_phone):
    desktop = visit(clocked, phone=is_phone).enter()
    for path in designs:
        desktop.add_file(path.name, path.read_bytes())
        expect(desktop.front.locator(".card[aria-label]").first).to_be_visible()
        assert desktop.front.locator(".felt").evaluate(STRAYS) == [], path.name
        desktop.button("Close").click()


@pytest.mark.parametrize("is_phone", [False, True])
@pytest.mark.parametrize("has_pile_below", [False, True])
def test_a_column_of_twenty_keeps_every_index_in_view(visit, clocked, is_phone, has_pile_below):
    desktop = visit(clocked, phone=is_phone).enter()
    stock = {"type": "Stock", "row": 2, "offTable": not has_pile_below}
    desktop.own_design(
        {
            "name": "Long",
            "depots": [{"type": "Tableau", "name": "column", "repeat": 10}, stock],
            "dealRules": [{"kind": "dealGroup", "to": "column-1", "faceDown": 5, "faceUp": 20}],
        }
    )
    faces = desktop.front.locator(".card[aria-label*=' of ']").all()
    boxes = sorted(map(box, faces), key=lambda rectangle: rectangle["y"])
    assert len(boxes) == 20
    assert min(b["y"] - a["y"] for a, b in pairwise(boxes)) >= 17
    assert desktop.front.locator(".felt").evaluate(STRAYS) == []
    if has_pile_below:
        assert (
            box(desktop.front.locator(".count"))["y"] > boxes[-1]["y"] + 1.5 * boxes[-1]["height"]
        )
