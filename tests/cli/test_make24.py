import json

import pytest

from tests.patience.commands import command_line  # noqa: F401


@pytest.mark.parametrize(
    ("line", "printed"),
    [
        ("3 3 8 8", "8/(3-8/3)\n"),
        ("a,A 1 1", "No solution: 1 1 1 1 cannot make 24.\n"),
        ("-3 Q --target -4", "12/(-3)\n"),
    ],
)
def test_solutions_are_printed(decktop, line, printed):
    assert decktop("make24", *line.split()) == (0, printed, "")


def test_json_is_a_list_of_expressions(decktop):
    assert json.loads(decktop("make24", "6 6 6 6", "--json")[1]) == ["6*6-6-6", "6+6+6+6"]


@pytest.mark.parametrize(
    ("line", "words"), [("1 2 3 4 5 6 7", "2 to 6 cards, not 7"), ("1 2.5", '"2.5" is not a card')]
)
def test_bad_cards_are_refused(decktop, line, words):
    code, out, err = decktop("make24", *line.split())
    assert (code, out) == (2, "")
    assert words in err
