"""What is new to the format is harmful until it is listed as harmless."""

from dataclasses import dataclass, fields, replace

import pytest
from pydantic import create_model

from decktop import patience
from decktop.core.jobs import complete
from decktop.patience.design import model
from decktop.patience.design.parsing import Part
from decktop.patience.design.rules import Accept
from decktop.patience.engine.turn import Turn
from decktop.patience.expr.functions import CARD_FIELDS, FUNCTION_NAMES
from decktop.patience.solver import allow_lists, depot_rules, hints
from decktop.patience.solver.reductions import ALL, Reductions
from decktop.patience.solver.solving import solve
from decktop.patience.solver.stranded import stranded
from decktop.patience.solver.traits import traits_of
from tests.patience.designs import depot, design, start
from tests.patience.solver.test_reductions import applying


def parts_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, Part):
        return [annotation]
    return [part for inner in getattr(annotation, "__args__", ()) for part in parts_in(inner)]


def test_all_of_the_format_that_bears_on_play_is_listed():
    """List a new key in `solver/allow_lists.py`, under each claim that it leaves true."""
    found = {f"expression.{word}" for word in {*CARD_FIELDS, *FUNCTION_NAMES} - {"depot"}}
    waiting = [model.DesignFile]
    for part in waiting:
        for name, field in part.model_fields.items():
            if (key := f"{part.__name__}.{name}") not in allow_lists.OUTSIDE_PLAY:
                found |= {
                    key,
                    *(f"{name}.{word}" for word in allow_lists.words_of(field.annotation)),
                }
                waiting += set(parts_in(field.annotation)) - set(waiting)
    assert {"Each.condition", "gate.Locked", "Build.wrap"} <= found
    assert found - allow_lists.ALLOWED["lost"] == set()


def with_new_key(part):
    extended = create_model(type(part).__name__, __base__=type(part), novelty=(bool, False))
    return extended.model_construct(**dict(part), novelty=True)


def in_first_depot(change):
    return lambda file: file.model_copy(
        update={"depots": [change(file.depots[0]), *file.depots[1:]]}
    )


NOVELTIES = {
    "key of the design": with_new_key,
    "key of a depot": in_first_depot(with_new_key),
    "key of a rule": in_first_depot(
        lambda entry: entry.model_copy(update={"eject_rule": with_new_key(entry.eject_rule)})
    ),
    "word": in_first_depot(lambda entry: entry.model_copy(update={"land_face": "Sideways"})),
}


def changed(game, change):
    board = game._turn.board.copy()
    board.rules = replace(board.rules, file=change(board.rules.file))
    return board


@pytest.mark.parametrize("novelty", NOVELTIES)
def test_something_new_turns_off_every_reduction(novelty):
    def in_force(change):
        boards = [changed(patience.load(name).deal(1), change) for name in ("klondike", "golf")]
        return set().union(*(applying(Reductions(b.rules, traits_of(b))) for b in boards))

    assert len(in_force(lambda file: file)) == len(ALL)
    assert in_force(NOVELTIES[novelty]) == set()


def test_something_new_leaves_a_game_undecided_and_not_lost():
    rules = design(
        depot("a", ejectRule="Locked"),
        depot("b", ejectRule="TopOnly"),
        winCondition={"kind": "depotsEmpty", "depots": ["a"]},
    )

    def answers(change):
        board = changed(start(rules, a="AS", b="2S"), change)
        turn = Turn(board)
        return (
            complete(solve(turn)).verdict,
            complete(hints.hint(turn, ()))[:2],
            bool(stranded(board)),
        )

    assert answers(lambda file: file) == ("lost", (None, True), True)
    assert answers(with_new_key) == ("unknown", (None, False), False)


def test_a_new_setting_of_a_checked_rule_is_not_plain():
    @dataclass(frozen=True)
    class Extended(Accept):
        novelty: bool = False

    column = patience.load("klondike").deal(1)._turn.board.rules.depots[-1]
    given = {field.name: getattr(column.accept, field.name) for field in fields(Accept)}
    for is_set in (False, True):
        other = replace(column, accept=Extended(**given, novelty=is_set))
        assert (
            depot_rules.takes_by_face(other) == depot_rules.is_plain_landing(other) == (not is_set)
        )
