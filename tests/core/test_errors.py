import pytest

from decktop.core.errors import Fault, closest

MANY = [*(f"cell-{n}" for n in range(1, 1001)), "foundation", "waste"]


@pytest.mark.parametrize(
    ("name", "match"),
    [
        ("WASTE", "waste"),
        ("wsate", "waste"),
        ("goundation", "foundation"),
        ("cel-512", "cell-512"),
        ("cell_77", "cell-77"),
        ("pyramid", None),
    ],
)
def test_the_closest_of_many_names(name, match):
    assert closest(name, MANY) == match


def test_a_fault_shows_control_characters_as_escapes():
    assert str(Fault("f", "\x1b[2J")) == r"f: error: \x1b[2J"
