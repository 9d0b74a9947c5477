import json
from functools import partial

import pytest

from decktop import patience
from tests.patience.commands import command_line  # noqa: F401
from tests.patience.designs import play

pytestmark = pytest.mark.slow

GOLF = patience.load("golf")


@pytest.fixture
def solve(decktop):
    return partial(decktop, "solve")


def lines(*seeds):
    return [json.dumps({"id": f"d{n}", "note": 1, **GOLF.deal(n).position()}) for n in seeds]


def test_one_deal_is_described_with_its_moves(solve):
    head, *moves = solve("freecell", "--seed", "7")[1].splitlines()
    assert head.startswith("FreeCell, deal 7: won in ")
    assert play(patience.load("freecell").deal(7), " ".join(moves)).status == "won"


def test_the_best_score_and_the_shortest_win_say_whether_they_are_proved(solve):
    head, *moves = solve("golf", "--seed", "9", "--best-score")[1].splitlines()
    line = " ".join(moves)
    told = f"lost, however it is played; score 14 after {len(line.split())} moves, proved the best"
    assert head.startswith(f"Golf, deal 9: {told} (")
    assert play(GOLF.deal(9), line).score == 14
    row = json.loads(solve("black-hole", "--shortest", "--seconds", "60", "--json")[1])
    assert (row["verdict"], len(row["moves"]), row["is_best"]) == ("won", 51, True)


@pytest.mark.parametrize(("jobs", "encoding"), [("1", "utf-8-sig"), ("2", "utf-16")])
def test_positions_are_answered_in_the_files_order(solve, tmp_path, jobs, encoding):
    (path := tmp_path / "deals.jsonl").write_bytes(
        "\r\n\r\n".join(lines(5, 1, 4, 2)).encode(encoding)
    )
    _, out, err = solve(
        "golf", "--positions", path.name, "--jobs", jobs, "--json", "--seconds", "60"
    )
    rows = [json.loads(line) for line in out.splitlines()]
    assert [row["id"] for row in rows] == ["d5", "d1", "d4", "d2"]
    assert [row["verdict"] for row in rows] == [
        patience.solve(GOLF.deal(n), 60).verdict for n in (5, 1, 4, 2)
    ]
    assert all(
        row["states"] > 0 and row["cpu_s"] > 0 and isinstance(row["moves"], list) for row in rows
    )
    assert err == ""


def test_an_effort_gives_the_same_results_whatever_the_jobs(solve, tmp_path):
    def answers(jobs):
        done = solve(
            "golf", "--positions", path.name, "--effort", "30000", "--jobs", jobs, "--json"
        )
        rows = map(json.loads, done[1].splitlines())
        return [(row["verdict"], tuple(row["moves"]), row["states"], row["tried"]) for row in rows]

    (path := tmp_path / "deals.jsonl").write_text("\n".join(lines(*range(30))))
    expected = [patience.solve(GOLF.deal(n), effort=30_000)[:4] for n in range(30)]
    assert answers("1") == answers("2") == expected
    assert {"won", "unknown"} <= {verdict for verdict, *_ in expected}


def test_too_little_effort_and_a_bad_one_are_named(solve):
    assert "unknown; try more --effort or" in solve("freecell", "--effort", "1")[1]
    code, _, err = solve("freecell", "--effort", "0")
    assert (code, "effort must be a whole number" in err) == (2, True)


def test_every_bad_line_is_named_before_any_is_solved(solve, tmp_path):
    (path := tmp_path / "deals.jsonl").write_text(
        "\n".join([*lines(1), "{oops", '{"piles": {"wast": []}}', "[]"])
    )
    code, out, err = solve("golf", "--positions", path.name)
    assert (code, out) == (2, "")
    assert [f"{path.name}:{n}:" in err for n in (1, 2, 3, 4)] == [False, True, True, True]
    assert "did you mean" in err


def test_another_programs_keys_are_ignored(solve, tmp_path):
    foreign = {"moves": ["a>b"], "state": "new", "seeds": [1], "score": float("nan")}
    (path := tmp_path / "deals.jsonl").write_text(json.dumps(GOLF.deal(5).position() | foreign))
    _, out, err = solve("golf", "--positions", path.name, "--json")
    assert (err, json.loads(out)["id"]) == ("", 1)
