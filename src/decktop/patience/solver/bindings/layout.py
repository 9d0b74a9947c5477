"""The shape of a board in memory, and the constants for cards and places."""

from collections.abc import Callable

from decktop.patience.cards import COLOR_OF, JOKER, Card
from decktop.patience.design import rules as design
from decktop.patience.design.rules import Depot, Rules
from decktop.patience.engine.board import Board
from decktop.patience.expr.functions import FUNCTIONS
from decktop.patience.solver.bindings.writer import Writer
from decktop.patience.solver.depot_rules import calls_suits
from decktop.patience.solver.faces import PLAIN
from decktop.patience.solver.kernel import codes
from decktop.patience.solver.kernel.board import FIRST_STATE_ENTRY
from decktop.wasm.subset import Array, Constants, Field, align


def counted_recycles(rules: Rules) -> dict[int, int]:
    """Gives a counter to each depot whose recycles are limited."""
    limited = (
        d.index
        for d in rules.depots
        if d.draw and d.draw.recycle and d.draw.max_recycles is not None
    )
    return {depot: n for n, depot in enumerate(limited, FIRST_STATE_ENTRY + len(rules.state))}


def all_recycles(rules: Rules) -> int:
    """Gives the counter of every depot's recycles together, or 0 if no rule reads that."""
    return (
        FIRST_STATE_ENTRY + len(rules.state) + len(counted_recycles(rules))
    ) * rules.reads_recycles


def _turns_down(writer: Writer) -> bool:
    for step in writer.reductions.analysis.steps:
        if isinstance(step, design.Gather) or (
            isinstance(step, design.DealGroup) and step.face_down
        ):
            return True
    return any(
        depot.land_face == "Down"
        or (depot.draw and depot.draw.recycle)
        or (depot.accept.order.build and depot.accept.order.build.total is not None)
        for depot in writer.rules.depots
    )


def record(shapes: dict[str, tuple[int, int]]) -> tuple[dict[str, Field], int]:
    """Lays out arrays, each given by its items' width and number. Returns the size too."""
    fields, size = {}, 0
    for name, (width, length) in shapes.items():
        fields[name] = Field(width, size)
        size += width * length
    return fields, align(size, 16)


def bindings(writer: Writer) -> dict[str, object]:
    rules, traits, analysis = writer.rules, writer.traits, writer.reductions.analysis
    depots, count = len(rules.depots) + 1, rules.scope.card_count
    ids = max(count + 1 if traits.has_twins else 0, codes.JOKER + 1)
    hides = traits.has_hidden or _turns_down(writer)
    keeps_origins = "cameFrom" in analysis.all_words
    keeps_calls = traits.has_calls or any(map(calls_suits, rules.depots))
    has_counters = (
        analysis.steps or rules.state or counted_recycles(rules) or "redeals" in analysis.all_words
    )
    counters = (
        FIRST_STATE_ENTRY + len(rules.state) + len(counted_recycles(rules)) if has_counters else 0
    )
    counters = all_recycles(rules) + 1 if rules.reads_recycles else counters
    place = 1 if depots <= 256 else 2
    shapes = {
        "KEY": (8, 1),
        "TOPS": (8, not traits.has_twins),
        "AT_HOME": (8, traits.copies * writer.dominance.sends_safely),
        "SAFE": (8, writer.dominance.sends_safely),
        "OCCUPIED": (8, writer.words),
        "COUNTERS": (8, counters),
        "TALLY": (8, codes.TALLY_COUNTS[writer.aim]),
        "WHERE": (place, ids),
        "ORIGIN": (place, ids * keeps_origins),
        "BELOW": (1, ids),
        "HIDDEN": (1, ids * hides),
        "AWAITING": (1, writer.dominance.places_late),
        "TOP": (1, depots),
        "BOTTOM": (1, depots * traits.has_twins),
        "SIZE": (1, depots),
        "SEEDS": (1, depots * any(map(writer.reductions.has_own_seed, rules.depots))),
        "CALLED": (1, depots * keeps_calls),
    }
    fields, size = record(shapes)
    most_moves = count * len(rules.targets) * (4 if keeps_calls else 1) + len(rules.tappable) + 1
    return {
        **fields,
        **_looks(rules),
        **_places(writer),
        "BOARD": size,
        "DEPOTS": depots - 1,
        "WORDS": writer.words,
        "CARD_IDS": ids,
        "COUNTER_COUNT": counters,
        "AIM": writer.aim,
        "TALLY_COUNT": codes.TALLY_COUNTS[writer.aim],
        "ALL_RECYCLES": all_recycles(rules),
        "COPIES": traits.copies,
        "HAS_TWINS": traits.has_twins,
        "HIDES": hides,
        "KEEPS_ORIGINS": keeps_origins,
        "KEEPS_CALLS": keeps_calls,
        "READS_BACKS": writer.reductions.reads_backs,
        "MOST_MOVES": most_moves,
        "SCRATCH": Array(1, size),
        "MOVES": Array(8, most_moves),
        "ACCEPT_MASKS": Array(8, depots * codes.LOOKS),
    }


def _looks(rules: Rules) -> dict[str, object]:
    def by_look(value: Callable[[Card], int], joker: int = 0) -> Constants:
        found = {face: value(card) for face, card in PLAIN.items()} | {codes.JOKER: joker}
        return Constants(found.get(look, 0) for look in range(codes.LOOKS))

    values = rules.scope.values
    return {
        "PIPS": by_look(lambda card: card.rank),
        "SUIT": by_look(lambda card: card.suit + 1),
        "COLOR": by_look(lambda card: COLOR_OF[card.suit] + 1),
        "VALUE": by_look(lambda card: values[card.rank], values[JOKER]),
        "POKER_VALUE": Constants(rules.scope.poker_values),
    }


def _places(writer: Writer) -> dict[str, object]:
    rules, listed = writer.rules, writer.lowering.listed
    places, words = rules.scope.places, writer.reductions.analysis.all_words
    kin: dict[str | None, dict[int, int]] = {None: {}}
    for (stem, number), depot in places.by_number.items():
        kin.setdefault(stem, {})[number] = depot
    lowest = {stem: min(family, default=0) for stem, family in kin.items()}
    holed = {
        stem for stem, family in kin.items() if family and max(family) - lowest[stem] >= len(family)
    }
    lists = {stem: listed(family.values()) for stem, family in kin.items()}
    board = Board(rules, 0)

    def near(depot: Depot) -> int:
        others = range(len(rules.depots) if "adjacent" in words else 0)
        return listed(
            other for other in others if FUNCTIONS["adjacent"].apply(board, depot.index, other)
        )

    def lines(function: str, by_depot: list[tuple[int, ...]]) -> Constants:
        return writer.each(lambda d: function in words and listed(by_depot[d.index]), blank=0)

    return {
        "NUMBER": Constants([*places.numbers, 0]),
        "KIN": Constants([*(lists[stem] for stem in places.stems), 0]),
        "KIN_PLACE": Constants(
            [*(n - lowest[stem] for stem, n in zip(places.stems, places.numbers, strict=True)), 0]
        ),
        "KIN_HAS_HOLES": Constants([*(stem in holed for stem in places.stems), None]),
        "NEAR": writer.each(near, blank=0),
        "ROW_OF": lines("rowOf", places.rows),
        "COLUMN_OF": lines("columnOf", places.columns),
        "COVERS": writer.each(lambda depot: listed(depot.covers), blank=0),
        "ANY_COVER_FREES": writer.each(
            lambda d: d.any_cover_frees, [d for d in rules.depots if d.covers]
        ),
    }
