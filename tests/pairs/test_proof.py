"""The prover follows every path, the lint guards it, and a status is only ever earned."""

import pytest

from decktop.pairs.claims import lint, paths, proof
from decktop.pairs.claims.catalogue import CLAIMS, INTERFACE, MOVES
from decktop.pairs.claims.paths import Goal
from decktop.pairs.claims.search import Findings
from decktop.pairs.claims.source import CORE
from decktop.pairs.claims.symbols import unknown
from decktop.pairs.claims.verdicts import judge

SOURCE = CORE.read_text(encoding="utf-8")
PROVED = [Goal((claim.number,), "it holds", False, True) for claim in CLAIMS]
TESTED = dict.fromkeys((*INTERFACE, *MOVES), ("tested", "Clicked."))


def test_every_possible_path_is_followed_once():
    seen = []

    def run():
        x = unknown(int, "x")
        seen.append((bool(x > 0), bool(x > 5), bool(x == 1_000_003)))

    list(paths.Explorer().explore(run))
    assert sorted(seen) == [(0, 0, 0), (1, 0, 0), (1, 1, 0), (1, 1, 1)]


def test_a_core_that_raises_on_some_path_is_not_proved():
    source = SOURCE.replace("if model.list_id != NONE:", "if model.seed == 12345 and 1 // 0:")
    unproved = [goal for goal in proof.goals(source, "OpenMenu", about=1) if not goal.is_proved]
    assert [goal.text for goal in unproved if "ZeroDivisionError" in goal.text]


def test_the_core_passes_the_lint():
    assert lint.problems(SOURCE) == []


@pytest.mark.parametrize(
    "line",
    [
        "return x is x",
        "return type(x)",
        "return isinstance(x, int)",
        "return len(x)",
        "return hash(x)",
        "return id(x)\ndef g(id): return id",
        "return x\ndef drop(x): return x",
        "return str(x)",
        "return f'{x}'",
        "return x.term",
        "return x.get(1)",
        "return None",
        "return 1.5",
        "return {x}",
        "return [y for y in x]",
        "x[0] = 1",
        "x += 1",
        "global y",
        "import os",
        "from os import getpid",
        "while x: return x",
        "try: return x\n    except x: return x",
        "match x:\n        case int(): return x",
    ],
)
def test_the_lint_refuses(line):
    assert lint.problems("def f(x):\n    return x") == []
    assert lint.problems(f"def f(x):\n    {line}")


def statuses(problems=(), goals=PROVED, examples=(), in_browser=TESTED):
    verdicts = judge(list(problems), goals, Findings(dict(examples)), in_browser)
    return {int(id.removeprefix("pairs^")): status for id, status, _ in verdicts}


def having(status, **checks):
    return {number for number, each in statuses(**checks).items() if each == status}


def test_when_every_check_passes_22_claims_are_proved_and_the_interface_tested():
    assert having("proved") == {2, 3, 4, 5, 8, 9, 10, 11, 12, *range(20, 33)}
    assert having("tested") == {1, 6, 7}


def test_nothing_is_proved_without_goals_or_against_the_lint():
    assert having("proved", goals=[]) == set()
    assert having("failed", problems=["line 1: Is is not allowed"]) == having("proved")


def test_an_unproved_goal_fails_its_own_claim():
    goals = [*PROVED, Goal((24,), "it counts", False, False)]
    assert having("failed", goals=goals) == {24}
    assert having("unchecked", goals=goals) == set()


def test_an_unproved_invariant_takes_away_every_proof_that_assumes_it():
    goals = [*PROVED, Goal((24,), "it counts", True, False)]
    assert (having("failed", goals=goals), having("proved", goals=goals)) == ({24}, set())
    assert having("proved", goals=[*PROVED, Goal((), "nothing raises", True, False)]) == set()


def test_a_counterexample_or_a_failed_wiring_fails_a_claim():
    assert having("failed", examples={25: "two flips"}) == {25}
    assert having("failed", in_browser=TESTED | {3: ("failed", "No deal.")}) == {3}


def test_without_a_browser_the_interface_is_unchecked_and_the_proofs_stand():
    assert having("unchecked", in_browser={}) == {1, 6, 7}
    assert having("proved", in_browser={}) == having("proved")
