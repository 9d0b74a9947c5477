import json

import pytest

from decktop import patience
from decktop.patience.table.layout import layout
from tests.patience.designs import depot, design
from tests.reference import needs_reference, sample_designs


def names(text):
    return {each["name"]: each["spoken"] for each in layout(text)["depots"] if not each["offTable"]}


@pytest.mark.parametrize(
    ("game", "pile", "name"),
    [
        ("klondike", "column-3", "column 3"),
        ("gaps", "cell-19", "row 2, column 6"),
        ("pyramid", "pyramid-23", "row 7, pile 2"),
        ("la-belle-lucie", "lower-4", "row 2, pile 4"),
        ("beleaguered-castle", "right-1", "column 5"),
        ("clock", "hour-4", "4 o’clock"),
        ("clock", "hour-13", "middle"),
        ("big-ben", "hour-2", "2 o’clock"),
        ("flower-garden", "bed-2", "bed 2"),
        ("golf", "waste", "waste"),
    ],
)
def test_a_pile_is_named_by_where_it_lies(game, pile, name):
    assert names(patience.catalogue()[game].read_text("utf-8"))[pile] == name


@pytest.mark.parametrize(
    ("description", "name"), [("Keep tabs on it.", "tab 2"), ("Clear the table.", "column 2")]
)
def test_a_designs_own_name_is_used_only_if_its_rules_use_it(description, name):
    source = design(depot("tab", repeat=3, row=1), description=description)
    assert names(json.dumps(source))["tab-2"] == name


def test_twelve_piles_in_a_grid_are_no_clock():
    source = design(depot("q", repeat=12, perRow=4, row=1, fanDirection="None"))
    assert names(json.dumps(source))["q-7"] == "row 2, column 3"


@needs_reference
def test_the_sample_designs_give_each_pile_a_plain_name_of_its_own():
    for path in sample_designs():
        spoken = list(names(path.read_text("utf-8")).values())
        assert len(set(spoken)) == len(spoken), path.name
        assert not {name.split()[0] for name in spoken} & {"tab", "found", "by", "q"}, path.name
