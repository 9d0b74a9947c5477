"""The guide's example and the reference keep step with the code."""

import re
from pathlib import Path

import pytest
from pydantic.alias_generators import to_camel

from decktop import patience
from decktop.patience.design import model
from decktop.patience.design.reading import Part
from decktop.patience.expr.functions import FUNCTION_NAMES
from tests.patience.designs import load, play

DOCS = Path(__file__).resolve().parents[3] / "docs"


def block(language):
    guide = (DOCS / "designs.md").read_text(encoding="utf-8")
    return re.search(f"```{language}\n(.*?)\n```", guide, re.DOTALL)[1]


def test_the_example_plays():
    design = load(block("json"))
    game = play(design.deal(7), "stock stock")
    assert (design.warnings, game.status, game.score) == ((), "playing", 0)
    with pytest.raises(patience.IllegalMoveError, match="does not call at the waste"):
        game.play("waste>ferry")


def test_the_faults_shown_are_those_given():
    with pytest.raises(patience.DesignError) as error:
        load(block("json").replace("autoFlipTop", "autoFlipTpo").replace("!= waste", "!= wsate"))
    assert str(error.value).replace(error.value.faults[0].file, "ferry.cardz") == block("text")


def test_the_reference_has_every_key_and_function():
    reference = (DOCS / "design-reference.md").read_text(encoding="utf-8")
    written = set(re.findall(r"\w+", " ".join(re.findall("`([^`\n]+)`", reference))))
    parts = [v for v in vars(model).values() if isinstance(v, type) and issubclass(v, Part)]
    keys = {f.alias or to_camel(name) for part in parts for name, f in part.model_fields.items()}
    assert (keys | FUNCTION_NAMES) - written == set()
