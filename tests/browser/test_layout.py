"""Any design fits its window, and stays legible."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.desktop import BOXES, box, centre
from tests.patience.sampled import some_then_all
from tests.reference import sample_designs

STRAYS = """(felt) => {
  const table = felt.getBoundingClientRect();
  return [...felt.querySelectorAll(".card, .slot, .readout")].filter((piece) => {
    const { left, top, right, bottom } = piece.getBoundingClientRect();
    return left < table.left || top < table.top || right > table.right || bottom > table.bottom;
  }).map((piece) => piece.ariaLabel ?? piece.className);
}"""
# Each in place of the open table, which is far quicker than a window each.
EVERY_DEAL = f"""async (felt, names) => {{
  const {{ Board }} = await hook.load("games/patience/board.js");
  const {{ ask }} = await hook.load("transport/requests.js");
  const get = async (path) => (answers[path] ??= await ask("GET", `designs${{path}}`));
  const [size, strays] = [felt.getBoundingClientRect(), {{}}];
  for (const {{ id }} of (await get("")).filter((it) => it.yours || names.includes(it.id))) {{
    const board = new Board((await get(`/${{id}}`)).preview);
    felt.replaceWith(board.element);
    board.resize(size);
    strays[id] = board.element.querySelector(".card") ? ({STRAYS})(board.element) : ["no cards"];
    board.element.replaceWith(felt);
    await new Promise((resume) => setTimeout(resume)); // lets the page answer its sockets
  }}
  return strays;
}}"""


@pytest.mark.parametrize("paths", some_then_all(6))
def test_every_deal_lies_within_its_table(desktop, paths):
    """The catalogue's, and the sample designs' where they are present."""
    for path in sample_designs():
        desktop.api.post("designs", params={"file": path.name}, content=path.read_bytes())
    desktop.patience("klondike")
    desktop.page.evaluate("window.answers = {}")
    for width, height in [(1440, 900), (390, 844), (844, 340)]:
        desktop.page.set_viewport_size({"width": width, "height": height})
        desktop.settle()
        strays = desktop.front.locator(".felt").evaluate(EVERY_DEAL, [*paths])
        assert len(strays) == len(paths) + len(sample_designs())
        assert {id: found for id, found in strays.items() if found} == {}, width


@pytest.mark.parametrize("screen", ["own_desktop", "phone"], indirect=True)
def test_a_column_of_twenty_keeps_every_index_in_view(screen):
    for has_pile_below in (False, True):
        check_a_column_of_twenty(screen, has_pile_below)
        screen.button("Close").click()


def check_a_column_of_twenty(desktop, has_pile_below):
    stock = {"type": "Stock", "row": 2, "offTable": not has_pile_below}
    desktop.own_design(
        {
            "name": f"Long {has_pile_below}",
            "depots": [{"type": "Tableau", "name": "column", "repeat": 10}, stock],
            "dealRules": [{"kind": "dealGroup", "to": "column-1", "faceDown": 5, "faceUp": 20}],
        },
        deal=1 + has_pile_below,
    )
    faces = desktop.front.locator(".card[aria-label*=' of ']")
    boxes = sorted(faces.evaluate_all(BOXES), key=lambda rectangle: rectangle["y"])
    assert len(boxes) == 20
    assert min(b["y"] - a["y"] for a, b in pairwise(boxes)) >= 17
    assert desktop.front.locator(".felt").evaluate(STRAYS) == []
    if has_pile_below:
        assert (
            box(desktop.front.locator(".count"))["y"] > boxes[-1]["y"] + 1.5 * boxes[-1]["height"]
        )


def test_a_card_in_a_fold_is_played_on_a_phone_on_its_side(phone):
    page = phone.page
    page.set_viewport_size({"width": 844, "height": 340})
    column = {"type": "Tableau", "name": "column", "repeat": 10, "row": 1, "acceptRule": "any"}
    deal = [
        {"kind": "place", "to": "column-1", "rank": rank, "suit": suit}
        for suit in ("Spades", "Hearts")
        for rank in ["Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"]
    ]
    phone.own_design({"name": "Long", "depots": [{"type": "Stock"}, column], "dealRules": deal})
    phone.settle()
    second, third = phone.card("Two of Spades"), phone.card("Three of Spades")
    assert box(third)["y"] - box(second)["y"] < 3
    phone.front.locator(".tucked").tap()
    phone.settle()
    assert box(third)["y"] - box(second)["y"] >= 12
    expect(phone.fact("Moves")).to_have_text("0")
    x, y = centre(second)[0], box(second)["y"] + 6
    phone.drag((x, y), (x + 3 * box(second)["width"], y))
    expect(phone.fact("Moves")).to_have_text("1")
    phone.settle()
    assert box(phone.card("Ace of Spades"))["x"] < box(second)["x"] == box(third)["x"]
    assert phone.front.locator(".felt").evaluate(STRAYS) == []
