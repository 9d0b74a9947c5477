import json

import pytest

from decktop import patience, workers
from tests.patience.designs import load
from tests.waiting import wait_until

EASY = {
    "name": "Easy",
    "decks": [{"suits": ["Hearts"], "ranks": ["A", 2, 3]}],
    "depots": [
        {"name": "stock", "type": "Stock", "ejectRule": "Locked", "draw": {"to": "waste"}},
        {"name": "waste", "type": "Waste", "acceptRule": "none"},
        {"name": "home", "type": "Foundation", "acceptRule": {"seed": "A", "buildUp": True}},
    ],
    "winCondition": {"kind": "allCardsIn", "depots": "Foundation"},
}


@pytest.fixture
def jobs(monkeypatch):
    """Every future that a pool gives out."""
    given, submit = [], workers.Pool.submit

    def noting(*arguments):
        given.append(submit(*arguments))
        return given[-1]

    monkeypatch.setattr(workers.Pool, "submit", noting)
    return given


@pytest.mark.slow
def test_reports_stream_until_every_deal_is_tried_and_hanging_up_stops_them(clocked, jobs):
    api = clocked.client
    hard = {"text": patience.catalogue()["spider-four-suits"].read_text("utf-8"), "thorough": True}
    with api.stream("POST", "playtests", json=hard, timeout=60) as answer:
        lines = answer.iter_lines()
        assert json.loads(next(lines))["tried"] == 0
        next(lines)
        assert api.get("designs/golf").is_success
    wait_until(lambda: all(job.done() for job in jobs))
    assert jobs[-1].cancelled()
    assert len(jobs) < 50

    saved = "\ufeff// as people save it\r\n" + json.dumps(EASY)
    answer = api.post("playtests", json={"text": saved}, timeout=60)
    reports = [json.loads(line) for line in answer.iter_lines()]
    tried, last = [report["tried"] for report in reports], reports[-1]
    assert (tried[0], tried[-1], tried) == (0, 200, sorted(tried))
    # Of the six orders, only that with the Two drawn before the Three and the Ace is lost.
    design = load(EASY)
    stocks = [design.deal(n + 1).position()["piles"]["stock"][0] for n in range(200)]
    lost = stocks.count(["ah", "3h", "2h"])
    assert (last["won"], last["lost"], last["undecided"]) == (200 - lost, lost, 0)

    faulty = api.post("playtests", json={"text": '{"name": "A"}'}, timeout=60)
    assert (faulty.status_code, '"depots" is missing' in faulty.json()["faults"][0]) == (422, True)
    assert api.post("playtests", json={"text": " " * 2**21}).status_code == 422
    assert api.post("playtests", json={"text": saved, "deals": 201}).status_code == 422
