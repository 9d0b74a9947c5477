import json
import subprocess

import pytest

from tests.launch import DECKTOP


def run(line):
    command = [*DECKTOP, "make24", *line.split()]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)


@pytest.mark.parametrize(
    ("line", "printed"),
    [
        ("3 3 8 8", "8/(3-8/3)\n"),
        ("a,A 1 1", "No solution: 1 1 1 1 cannot make 24.\n"),
        ("-3 Q --target -4", "12/(-3)\n"),
    ],
)
def test_solutions_are_printed(line, printed):
    done = run(line)
    assert (done.returncode, done.stdout) == (0, printed)


def test_json_is_a_list_of_expressions():
    assert json.loads(run("6 6 6 6 --json").stdout) == ["6*6-6-6", "6+6+6+6"]


@pytest.mark.parametrize(
    ("line", "words"), [("1 2 3 4 5 6 7", "2 to 6 cards, not 7"), ("1 2.5", '"2.5" is not a card')]
)
def test_bad_cards_are_refused(line, words):
    done = run(line)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr
