"""Many games in the memory of a compiled design."""

from typing import TYPE_CHECKING, Any, cast

import numpy as np
from numpy.typing import NDArray

from decktop.core.errors import InputError
from decktop.lab.environments.patience import observing
from decktop.lab.environments.patience.compiling import compiled_for
from decktop.lab.environments.patience.kernel import stepping
from decktop.patience import Design
from decktop.patience.cards import JOKER, NO_SUIT, Card
from decktop.patience.engine.board import Board
from decktop.patience.solver.faces import PLAIN
from decktop.patience.solver.kernel.board import FIRST_STATE_ENTRY, REDEALS, SHUFFLES
from decktop.patience.solver.kernel.codes import BONUS, MOVES
from decktop.patience.solver.traits import decides_seed
from decktop.wasm.program import Sandbox

if TYPE_CHECKING:
    from decktop.wasm.wasmtime_machine import WasmtimeInstance


class Batch:
    def __init__(self, design: Design, count: int) -> None:
        self._design, self._compiled = design, compiled_for(design._rules)
        program, record = self._compiled.program, self._compiled.record
        if count > (most := (program.machine.most_memory - program.heap) // record.itemsize):
            raise InputError(f"num_envs can be at most {most:,} for {design.name}, not {count:,}")
        self._sandbox = sandbox = Sandbox(program, 0, count * record.itemsize)
        sandbox.call(stepping.begin, sandbox.heap, count)
        memory = cast("WasmtimeInstance", sandbox.instance).memory
        self.records: NDArray[np.void] = np.frombuffer(memory, record, count, sandbox.heap)
        """The kernel's own memory, which each step writes over."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Batch, (self._design, len(self.records)), self.records.copy()

    def __setstate__(self, records: NDArray[np.void]) -> None:
        self.records[:] = records

    def step(self) -> list[int]:
        """Carries out each record's order, and lists the games in which the kernel refused to."""
        if not self._sandbox.call(stepping.step):
            return []
        return np.flatnonzero(self.records["status"] == stepping.REFUSED).tolist()

    def board(self, number: int) -> Board:
        """Reads a game back for the engine."""
        rules, record, values = self._design._rules, self.records[number], self._compiled.values

        def read(name: str, index: int) -> int:
            width, offset = values[name].width, values[name].offset
            content = record["board"][offset + index * width :][:width]
            return int.from_bytes(content.tobytes(), "little", signed=width == 8)

        def pile(card: int) -> tuple[Card, ...]:
            if not card:
                return ()
            face = PLAIN.get(self._compiled.faces[card], Card(0, JOKER, NO_SUIT))
            origin = read("ORIGIN", card) if values["KEEPS_ORIGINS"] else len(rules.depots)
            top = face._replace(
                id=ids[card],
                face_up=not read("HIDDEN", card),
                origin=origin if origin < len(rules.depots) else None,
            )
            return *pile(read("BELOW", card)), top

        ids = {card: id for id, card in enumerate(self._compiled.faces)}
        board = Board(rules, int(record["seed"]))
        for depot in rules.depots:
            board.piles[depot.index] = pile(read("TOP", depot.index))
            if decides_seed(depot) and (seed := read("SEEDS", depot.index)):
                board.seeds[depot.index] = seed
            if values["KEEPS_CALLS"] and (call := read("CALLED", depot.index)):
                board.called[depot.index] = call - 1
        entries = enumerate(rules.state, FIRST_STATE_ENTRY)
        board.state = [type(entry.start)(read("COUNTERS", n)) for n, entry in entries]
        recycles = zip(observing.stocks(rules), record["recycles"].tolist(), strict=True)
        board.recycles = {depot.index: count for depot, count in recycles if count}
        board.redeals, board.shuffles = read("COUNTERS", REDEALS), read("COUNTERS", SHUFFLES)
        board.moves, board.bonus = read("TALLY", MOVES), read("TALLY", BONUS)
        return board
