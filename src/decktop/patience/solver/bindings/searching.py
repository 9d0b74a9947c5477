"""The constants for keys, reductions and guidance."""

import random

from decktop.patience.design import cost
from decktop.patience.design import rules as design
from decktop.patience.solver import goals
from decktop.patience.solver.bindings.layout import counted_recycles
from decktop.patience.solver.bindings.writer import Writer
from decktop.patience.solver.faces import PLAIN, bits, followers
from decktop.patience.solver.guidance import Guidance
from decktop.patience.solver.kernel import estimate
from decktop.patience.solver.kernel.board import FIRST_STATE_ENTRY, REDEALS, SHUFFLES
from decktop.patience.solver.kernel.codes import LOOKS
from decktop.wasm.subset import Constants

_TALON_MARK, _SINK_MARK, _FIRST_MARK = 256, 257, 258
"""The numbers below are for cards."""


def bindings(writer: Writer, guidance: Guidance) -> dict[str, object]:
    return _keys(writer) | _reductions(writer) | _guidance(writer, guidance)


def _keys(writer: Writer) -> dict[str, object]:
    rules, reductions, analysis = writer.rules, writer.reductions, writer.reductions.analysis
    chance = random.Random(0)
    marks = dict.fromkeys(reductions.sinks, _SINK_MARK) | dict.fromkeys(
        reductions.talon or (), _TALON_MARK
    )
    counts_redeals = rules.redeal.steps and (
        rules.redeal.limit is not None or "redeals" in analysis.words
    )
    counters = [
        *[REDEALS] * bool(counts_redeals),
        *[SHUFFLES] * any(isinstance(step, design.Shuffle) for step in analysis.steps),
        *range(FIRST_STATE_ENTRY, FIRST_STATE_ENTRY + len(rules.state)),
        *counted_recycles(rules).values(),
    ]
    by_rank = (look & ~3 if look in PLAIN else look for look in range(LOOKS))
    return {
        "CARD_KEYS": Constants(chance.getrandbits(64) | 1 for _ in range(2 * LOOKS)),
        "PLACE_KEYS": Constants(
            chance.getrandbits(64) for _ in range(_FIRST_MARK + len(rules.depots))
        ),
        "MARK": writer.each(
            lambda d: marks.get(d.index, _FIRST_MARK + reductions.classes[d.index])
        ),
        "IS_ORDERED": writer.each(lambda depot: depot.index not in marks),
        "KEYED_COUNTERS": writer.lowering.listed(counters),
        "SINKS": writer.lowering.listed(reductions.sinks),
        "SINK_MARK": writer.each(lambda depot: _FIRST_MARK + reductions.classes[depot.index]),
        "SINK_LOOK": Constants(range(LOOKS) if reductions.reads_suits else by_rank),
    }


def _reductions(writer: Writer) -> dict[str, object]:
    rules, reductions, each = writer.rules, writer.reductions, writer.each
    peers: dict[tuple[int, int], int] = {}
    for depot, kind in enumerate(reductions.classes):
        peers[kind, depot // 64] = peers.get((kind, depot // 64), 0) | 1 << depot % 64
    dominance = writer.dominance
    homes = {depot.index for depot in dominance.homes}
    keepers = {depot.index for depot in dominance.run_keepers}
    safe = {depot.index for depot in dominance.safe_sources()}
    stock, waste = reductions.talon or (0, 0)
    return {
        "PEERS": each(
            lambda d: peers[reductions.classes[d.index], d.index // 64] & ~(1 << d.index % 64),
            rules.targets,
        ),
        "HOMES": writer.listed(dominance.homes),
        "IS_HOME": each(lambda depot: depot.index in homes),
        "SENDS_SAFELY": dominance.sends_safely,
        "IS_SAFE_SOURCE": each(lambda depot: depot.index in safe),
        "TAKES_BACK": dominance.takes_back,
        "RESTS_ON": Constants(dominance.rests_on if homes else ()),
        "DEPENDANTS": Constants(dominance.dependants if homes else ()),
        "KEEPS_RUNS": each(lambda depot: depot.index in keepers),
        "RUN_FOLLOWERS": Constants(
            followers(dominance.run_keepers[0].accept.order) if keepers else ()
        ),
        "HAS_TALON": reductions.talon is not None,
        "STOCK": stock,
        "WASTE": waste,
    }


def _guidance(writer: Writer, guidance: Guidance) -> dict[str, object]:
    rules = writer.rules
    progress = rules.win and goals.nearness(goals.holds(rules.win, rules.scope.card_count))
    rooms = {d.index: estimate.CELLS for d in guidance.cells} | {
        d.index: estimate.COLUMNS for d in guidance.columns
    }
    builds = [
        followers(order) for order in {d.accept.order for d in guidance.columns} if order.build
    ]
    return {
        "PROGRESS": writer.number(progress),
        "PLANNER": writer.number(rules.planner),
        "PLANNER_EFFORT": cost.cost(rules.planner) // 1000,
        "ESTIMATE_EFFORT": rules.scope.card_count // (12 if writer.traits.has_twins else 24) + 1,
        "GOALS": writer.listed(guidance.goals),
        "PILES": writer.listed(guidance.piles),
        "STOCKS": writer.listed(guidance.stocks),
        "ROOM": writer.each(lambda depot: rooms.get(depot.index), guidance.piles),
        "BUILDERS": Constants(
            bits(f for row in builds for f in PLAIN if row[look] >> f & 1) for look in range(LOOKS)
        ),
        "LINKED_BITS": writer.as_bits(rules.depots[depot] for depot in guidance.linked),
        "LINKED": writer.lowering.listed(guidance.linked),
    }
