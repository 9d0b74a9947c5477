"""A game of Patience that undo can no longer reach can be had back."""

from urllib.parse import quote

from decktop import patience
from decktop.patience.table.dumps import DEALS_KEPT
from tests.playing import move, view

TABLE = "tables/patience/golf"


def test_it_is_listed_under_its_own_deal_and_comes_back_as_it_was(app):
    api, text = app.client, patience.catalogue()["golf"].read_text("utf-8")
    api.put(TABLE, json={"setup": {"design": text}})
    piles = {}
    for deal in range(1, DEALS_KEPT + 3):
        move(api, TABLE, {"do": "new", "deal": deal})
        move(api, TABLE, {"do": "play", "move": "stock"})
        piles[deal] = view(api, TABLE)["piles"]
    (aside,) = api.get("set-aside").json()
    assert "deal 1, move 1" in aside.values()
    api.post(f"set-aside/patience/{quote(aside['name'])}").raise_for_status()
    assert view(api, TABLE)["piles"] == piles[1]
