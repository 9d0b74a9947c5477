"""What the player sees of a board, as arrays and as text."""

import numpy as np
from gymnasium import spaces

from decktop.core.errors import printable
from decktop.lab.environments.common import Observation
from decktop.patience.cards import NO_SUIT, RANK_NAMES, SUIT_NAMES
from decktop.patience.design.rules import Depot, Readout, Rules
from decktop.patience.engine.board import Board
from decktop.patience.engine.printing import pile_lines
from decktop.patience.engine.turn import Turn

JOKER, FACE_DOWN = 14, 15
MOST = 2**24
"""Counters stop here, where a float32 stops being exact."""


def space(rules: Rules) -> spaces.Dict:
    piles = max(len(rules.in_reach), 1)
    grid = piles, max(rules.scope.card_count, 1)
    return spaces.Dict(
        ranks=spaces.Box(0, FACE_DOWN, grid, np.int8),
        suits=spaces.Box(0, len(SUIT_NAMES), grid, np.int8),
        bases=spaces.Box(0, len(RANK_NAMES), (piles,), np.int8),
        calls=spaces.Box(0, len(SUIT_NAMES), (piles,), np.int8),
        counters=spaces.Box(-MOST, MOST, (len(counter_names(rules)),), np.float32),
    )


def observe(board: Board) -> Observation:
    depots = board.rules.in_reach
    piles, width = max(len(depots), 1), max(board.scope.card_count, 1)
    ranks, suits = bytearray(piles * width), bytearray(piles * width)
    bases, calls = bytearray(piles), bytearray(piles)
    for row, depot in enumerate(depots):
        bases[row] = board.seed_of(depot) or 0
        calls[row] = board.called.get(depot.index, -1) + 1
        for place, card in enumerate(reversed(board.piles[depot.index]), row * width):
            if not card.face_up:
                ranks[place] = FACE_DOWN
            elif card.suit == NO_SUIT:
                ranks[place] = JOKER
            else:
                ranks[place], suits[place] = card.rank, card.suit + 1
    return {
        "ranks": np.frombuffer(ranks, np.int8).reshape(piles, width),
        "suits": np.frombuffer(suits, np.int8).reshape(piles, width),
        "bases": np.frombuffer(bases, np.int8),
        "calls": np.frombuffer(calls, np.int8),
        "counters": np.array([max(-MOST, min(n, MOST)) for n in _counters(board)], np.float32),
    }


def stocks(rules: Rules) -> list[Depot]:
    return [depot for depot in rules.tappable if depot.draw]


def counter_names(rules: Rules) -> tuple[str, ...]:
    def name(readout: Readout) -> str:
        shown = rules.scope.properties.get(readout.entry.show)
        if shown and shown.of_depot and readout.depot is not None:
            return f"{rules.depots[readout.depot].name} {readout.entry.show}"
        return readout.entry.show

    recycles = (f"{depot.name} recycles" for depot in stocks(rules))
    return "redeals", *recycles, *map(name, rules.readouts)


def _counters(board: Board) -> list[int]:
    """Lists the counters on show. A design's other state may tell of unseen cards."""
    rules = board.rules
    return [
        board.redeals,
        *(board.recycles.get(depot.index, 0) for depot in stocks(rules)),
        *(readout.value(board, readout.depot) or 0 for readout in rules.readouts),
    ]


def heading(turn: Turn, status: str) -> str:
    """Sums up a game in a line, without the deal's number, which would give every card away."""
    board = turn.board
    facts = [f"move {board.moves}", status]
    facts += [] if turn.score is None else [f"score {turn.score}"]
    facts += [f"redeals {board.redeals}"] if board.redeals else []
    facts += [f"{r.entry.show} {r.value(board, r.depot)}" for r in board.rules.readouts]
    return printable(f"{board.rules.file.name}: {', '.join(facts)}")


def text(turn: Turn, status: str) -> str:
    return "\n".join([heading(turn, status), *pile_lines(turn.board)])
