"""Compiles a design, with no reductions, to a program that plays many games of it."""

import atexit
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from decktop.lab.environments.patience import observing
from decktop.lab.environments.patience.actions import Actions, ways_onto
from decktop.lab.environments.patience.kernel import environment, stepping
from decktop.patience.design.rules import Rules
from decktop.patience.engine.dealing import undealt
from decktop.patience.solver.analysis import Analysis
from decktop.patience.solver.bindings import aiming, depots, layout, scripts, searching
from decktop.patience.solver.bindings.writer import Writer
from decktop.patience.solver.faces import face_of
from decktop.patience.solver.kernel import codes, design
from decktop.patience.solver.lowering import Lowering
from decktop.patience.solver.reductions import Reductions
from decktop.patience.solver.traits import traits_of
from decktop.wasm.program import Program
from decktop.wasm.subset import Array, Constants, Field


class _Analysis(Analysis):
    """Also notes the words of the deal, the score and the readouts, which no search reads."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._steps(rules.deal, frozenset())
        for expression in (rules.score, *(readout.value for readout in rules.readouts)):
            self._of(expression, frozenset())
        self.all_words |= self.words


class Compiled:
    def __init__(self, rules: Rules) -> None:
        from decktop.wasm.wasmtime_machine import WASMTIME

        rules = replace(rules, reads_recycles=True)  # so that the board keeps every counter
        traits = traits_of(undealt(rules, 0))._replace(has_hidden=True)
        reductions = Reductions(rules, traits, wanted=())
        reductions.analysis = _Analysis(rules)
        writer, actions = Writer(reductions, Lowering(rules), codes.BEST_SCORE), Actions(rules)
        values: dict[str, Any] = layout.bindings(writer) | depots.bindings(writer)
        values |= scripts.bindings(writer, rules.deal) | searching.bindings(writer)
        values |= aiming.score_bindings(writer) if rules.score else {"SCORE": codes.NONE}
        self.values = values
        """Those of `solver.kernel.design`."""
        self.faces = _faces(writer)
        """By the kernel's number for each card."""
        self.record = _record(rules, actions, values["BOARD"], values["MOST_MOVES"])
        own = _fields(self.record) | _dealing(writer, self.faces, values["BOARD"])
        own |= _numbering(writer, actions) | _observing(writer)
        values |= {"IS_BLIND": False, "evaluate": writer.lowering.evaluator()}
        self.program = Program(
            (stepping.begin, stepping.step),
            {design: values, environment: own},
            writer.lowering.preface,
            WASMTIME,
        )


compiled_for = lru_cache(maxsize=8)(Compiled)
atexit.register(compiled_for.cache_clear)  # while the machine can still free what it made


def _record(rules: Rules, actions: Actions, board: int, most_moves: int) -> np.dtype[np.void]:
    """Lays out a game for NumPy. Each name is a field of `kernel.environment`, in lower case."""
    shapes = {key: space.shape for key, space in observing.space(rules).items()}
    words = {"seed": (), "recycles": (len(observing.stocks(rules)),)}
    words |= {"order": (), "status": (), "score": (), "illegal": (), "legal_count": ()}
    most_moves = min(most_moves, actions.size)
    return np.dtype(
        [
            ("board", np.uint8, (board,)),
            *((name, np.int64, shape) for name, shape in words.items()),
            ("counters", np.int64, shapes["counters"]),
            *((key, np.int8, shapes[key]) for key in ("bases", "calls", "ranks", "suits")),
            ("mask", np.int8, (actions.size,)),
            ("legal_actions", np.int32, (most_moves,)),
            ("legal_moves", np.int64, (most_moves,)),
        ],
        align=True,
    )


def _fields(record: np.dtype[np.void]) -> dict[str, object]:
    parts = (record.fields or {}).items()
    fields = {name.upper(): Field(part[0].base.itemsize, part[1]) for name, part in parts}
    game = fields["ORDER"].offset
    return {
        **fields,
        "RECORD": record.itemsize,
        "GAME": game,
        "BACKUP": Array(1, game),
        "MASK_AT": fields["MASK"].offset,
    }


def _faces(writer: Writer) -> dict[int, int]:
    faces = [face_of(card) for _, pool in writer.rules.pools for card in pool]
    return dict(enumerate(faces, 1) if writer.traits.has_twins else zip(faces, faces, strict=True))


def _dealing(writer: Writer, faces: dict[int, int], board: int) -> dict[str, object]:
    rules = writer.rules
    return {
        "UNDEALT": Array(1, board),
        "CARD_COUNT": len(faces),
        "PACK_CARD": Constants(faces),
        "PACK_FACE": Constants(faces.values()),
        "PACK_DEPOT": Constants(depot for depot, pool in rules.pools for _ in pool),
        "POOL_DEPOTS": writer.lowering.listed(depot for depot, _ in rules.pools),
        "STATE_COUNT": len(rules.state),
        "STATE_START": Constants(entry.start for entry in rules.state),
        "SEEDED_BY_DEAL": writer.where(lambda depot: depot.accept.seed_from_deal),
    }


def _numbering(writer: Writer, actions: Actions) -> dict[str, object]:
    rules, firsts = writer.rules, actions.routes
    rows = {source: n for n, source in enumerate(dict.fromkeys(route[0] for route in firsts))}
    columns = {target.index: n for n, target in enumerate(rules.targets)}
    routes = [(source, target) for source in rows for target in columns]

    return {
        "ACTION_COUNT": actions.size,
        "TAP_ACTION": writer.each(lambda depot: actions.taps[depot.index], rules.tappable),
        "LIFTS_WHOLE": writer.each(lambda depot: depot.eject.lifts_whole_pile),
        "SOURCE_ROW": writer.each(lambda depot: rows.get(depot.index, 0) * len(columns)),
        "TARGET_COLUMN": writer.each(lambda depot: columns[depot.index], rules.targets),
        "FIRST_ACTION": Constants(map(firsts.get, routes)),
        "WAYS": writer.each(ways_onto, rules.targets),
    }


def _observing(writer: Writer) -> dict[str, object]:
    rules, blank, loss = writer.rules, len(writer.rules.depots), writer.rules.loss
    return {
        "LOSES_IF_STUCK": loss is not None and loss.kind == "stuck" and rules.file.depot_only,
        "SHOWN": writer.listed(rules.in_reach),
        "WIDTH": rules.scope.card_count,
        "BASE": writer.each(lambda depot: depot.accept.seed),
        "DRAWING": writer.listed(observing.stocks(rules)),
        "READOUT_COUNT": len(rules.readouts),
        "READOUT_VALUE": Constants(writer.number(each.value) for each in rules.readouts),
        "READOUT_DEPOT": Constants(blank if r.depot is None else r.depot for r in rules.readouts),
    }
