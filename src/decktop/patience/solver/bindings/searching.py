"""The constants for keys and reductions."""

import random
from collections import Counter

from decktop.patience.design import rules as design
from decktop.patience.solver.bindings.layout import all_recycles, counted_recycles
from decktop.patience.solver.bindings.writer import Writer
from decktop.patience.solver.dead_ends import DeadEnds
from decktop.patience.solver.depot_rules import is_plain_source
from decktop.patience.solver.faces import PLAIN, bits, followers, followers_in_any, leaders
from decktop.patience.solver.kernel import codes
from decktop.patience.solver.kernel.board import FIRST_STATE_ENTRY, REDEALS, SHUFFLES
from decktop.patience.solver.kernel.codes import LOOKS
from decktop.patience.solver.traits import decides_seed
from decktop.wasm.subset import Constants


def bindings(writer: Writer) -> dict[str, object]:
    return _keys(writer) | _reductions(writer) | _dead_ends(writer)


def _keys(writer: Writer) -> dict[str, object]:
    rules, reductions, analysis = writer.rules, writer.reductions, writer.reductions.analysis
    chance = random.Random(0)
    marks = dict.fromkeys(reductions.sinks, codes.SINK_MARK) | dict.fromkeys(
        reductions.talon or (), codes.TALON_MARK
    )
    marks |= {home.index: codes.HOME_MARK for home in writer.dominance.homes}
    kinds = Counter(reductions.classes)
    bearers = _bearers(writer)
    bases = {each: chance.getrandbits(64) for each in dict.fromkeys(bearers)}
    counts_redeals = rules.redeal.steps and (
        rules.redeal.limit is not None or "redeals" in analysis.words
    )
    counters = [
        *[REDEALS] * bool(counts_redeals),
        *[SHUFFLES] * any(isinstance(step, design.Shuffle) for step in analysis.steps),
        *range(FIRST_STATE_ENTRY, FIRST_STATE_ENTRY + len(rules.state)),
        *counted_recycles(rules).values(),
        *[all_recycles(rules)] * rules.reads_recycles,
    ]
    by_rank = (look & ~3 if look in PLAIN else look for look in range(LOOKS))

    def has_peers(depot: design.Depot) -> bool:
        return kinds[reductions.classes[depot.index]] > 1

    def is_known_by_bottom(depot: design.Depot) -> bool:
        is_loose = writer.dominance.has_loose_runs and depot in writer.dominance.run_keepers
        is_ordered = depot.index not in marks and not is_loose
        return writer.traits.has_twins and has_peers(depot) and is_ordered

    return {
        "CARD_KEYS": Constants(chance.getrandbits(64) | 1 for _ in range(2 * 256)),
        "PLACE_KEYS": Constants(
            chance.getrandbits(64) for _ in range(codes.FIRST_MARK + len(rules.depots))
        ),
        "MARK": writer.each(
            lambda d: marks.get(d.index, codes.FIRST_MARK + reductions.classes[d.index])
        ),
        "IS_ORDERED": writer.each(lambda depot: depot.index not in marks),
        "SPLICES": writer.each(lambda depot: depot.index not in marks and _splices(writer, depot)),
        "HAS_PEERS": writer.each(has_peers),
        "KNOWN_BY_BOTTOM": writer.where(is_known_by_bottom),
        "READS_ORIGIN": writer.each(lambda depot: depot.index in analysis.origins_read),
        "BASE_KEYS": Constants(bases[each] for each in bearers),
        "SHOWS_TOP": writer.each(reductions.shows_top, [rules.depots[n] for n in reductions.sinks]),
        "KEYED_COUNTERS": writer.lowering.listed(counters),
        "SINKS": writer.lowering.listed(reductions.sinks),
        "SINK_MARK": writer.each(lambda depot: codes.FIRST_MARK + reductions.classes[depot.index]),
        "SINK_LOOK": Constants(range(LOOKS) if reductions.reads_suits else by_rank),
    }


def _splices(writer: Writer, depot: design.Depot) -> bool:
    analysis, dominance = writer.reductions.analysis, writer.dominance
    if dominance.has_loose_runs:
        is_keyed_alike = depot in dominance.run_keepers
    else:
        is_keyed_alike = not writer.traits.has_twins
    turns_cards = depot.land_face != "Keep"
    is_simple = not (turns_cards or is_plain_source(depot) or "cameFrom" in analysis.all_words)
    return is_keyed_alike and is_simple


def _bearers(writer: Writer) -> list[int]:
    """Lists for each face those that it can be built on in the columns."""
    columns = writer.dominance.columns
    return leaders(columns[0].accept.order) if columns else [0] * LOOKS


def _run_followers(column: design.Depot) -> list[int]:
    accept = column.accept
    # A seed that the deal decides is not known here, so no card is counted on to start a column.
    starts = not (accept.occupied_only or decides_seed(column))
    firsts = bits(f for f, card in PLAIN.items() if starts and accept.seed in (None, card.rank))
    return [firsts, *followers(accept.order)[1:]]


def _reductions(writer: Writer) -> dict[str, object]:
    rules, reductions, each = writer.rules, writer.reductions, writer.each
    peers: dict[tuple[int, int], int] = {}
    for depot, kind in enumerate(reductions.classes):
        peers[kind, depot // 64] = peers.get((kind, depot // 64), 0) | 1 << depot % 64
    dominance = writer.dominance
    homes = {depot.index for depot in dominance.homes}
    keepers = {depot.index for depot in dominance.run_keepers}
    safe = {depot.index for depot in dominance.safe_sources}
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
        "IS_OPEN": each(lambda depot: depot in dominance.open_sources),
        "HOME_BITS": bits(home % 64 for home in homes),
        "CARRIES_ANYTHING": dominance.carries_anything,
        "PREDECESSORS": Constants(dominance.predecessors if homes else ()),
        "TAKES_BACK": dominance.takes_back,
        "RESTS_ON": Constants(dominance.rests_on if homes else ()),
        "DEPENDANTS": Constants(dominance.dependants if homes else ()),
        "KEEPS_RUNS": each(lambda depot: depot.index in keepers),
        "SPLITS": bool(keepers),
        "DEALER": reductions.dealer.index if reductions.dealer else len(rules.depots),
        "RUN_FOLLOWERS": Constants(_run_followers(dominance.run_keepers[0]) if keepers else ()),
        "HAS_LOOSE_RUNS": dominance.has_loose_runs,
        "PLACES_LATE": dominance.places_late,
        "IS_RESERVE": each(lambda depot: depot in dominance.reserves),
        "BEARERS": Constants(_bearers(writer)),
        "IS_TALON": each(lambda depot: depot.index in (reductions.talon or ())),
        "HAS_TALON": reductions.talon is not None,
        "STOCK": stock,
        "WASTE": waste,
    }


def _dead_ends(writer: Writer) -> dict[str, object]:
    rules, reductions, each = writer.rules, writer.reductions, writer.each
    ends = DeadEnds(reductions)
    if not ends.can_be_found:
        return {"FINDS_DEAD_ENDS": False}
    kinds = {goal: 1 + ends.goal_kinds.index(reductions.classes[goal.index]) for goal in ends.goals}
    givers = [d for d in rules.depots if d in reductions.sources or ends.is_spread(d)]
    return {
        "FINDS_DEAD_ENDS": True,
        "MUST_EMPTY": each(lambda depot: depot.index in ends.emptied),
        "GOAL_KINDS": writer.lowering.listed(ends.goal_kinds),
        "IS_TAKER": each(lambda depot: depot in rules.targets),
        "TAKER_KIND": each(lambda depot: kinds.get(depot, 0), rules.targets),
        "CAN_GIVE": each(lambda depot: depot in givers),
        "IS_SPREAD": each(ends.is_spread),
        "JOINS_COLUMNS": each(lambda depot: depot in ends.columns or depot is reductions.dealer),
        "GIVES_TO_COLUMNS": each(ends.gives_to_columns, givers),
        "SPACES_FREE_ALL": all(map(ends.gives_to_columns, givers)),
        "COLUMNS_TAKE": Constants(ends.columns_take),
        "GOALS_TAKE_RUNS": ends.goals_take_runs,
        "GOAL_RUNS": Constants(followers_in_any(goal.accept.order for goal in ends.goals)),
        "CARRIES": Constants(ends.carries),
    }
