import json

import pytest

from decktop.core.jobs import complete
from decktop.patience import advice
from decktop.patience.table.attempt import Attempt
from tests.patience.designs import depot, design


@pytest.mark.parametrize(("remembered", "is_sure"), [(2, False), (9, True)])
def test_a_game_is_lost_from_the_deal_only_if_the_deal_was_searched(
    monkeypatch, remembered, is_sure
):
    monkeypatch.setattr(advice, "REMEMBERED", remembered)
    stock = depot("stock", "Stock", ejectRule="Locked", draw={"to": "waste"})
    attempt = Attempt.deal(json.dumps(design(stock, depot("waste", "Waste"))), 1)
    for _ in range(3):
        attempt = attempt.moved_to(attempt.turn.after(attempt.turn.moves["stock"]), True, 0)
    answer = complete(advice.retreat(advice.packed(attempt)))
    assert answer == {"undos": None, "isSure": is_sure}
