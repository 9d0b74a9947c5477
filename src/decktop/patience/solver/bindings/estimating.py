"""The constants for the beam's estimates, and the shape of the notes that it keeps."""

import random

from decktop.patience.design import cost
from decktop.patience.design.rules import Depot, Rules
from decktop.patience.solver import goals
from decktop.patience.solver.bindings.layout import record
from decktop.patience.solver.bindings.writer import Writer
from decktop.patience.solver.faces import PLAIN, bits, followers
from decktop.patience.solver.guidance import Guidance
from decktop.patience.solver.kernel import features
from decktop.patience.solver.kernel.codes import LOOKS
from decktop.wasm.subset import Constants, Field


def bindings(writer: Writer, guidance: Guidance) -> dict[str, object]:
    rules, contexts = writer.rules, writer.reductions.contexts
    when = rules.redeal.when
    progress = rules.win and goals.nearness(goals.holds(rules.win, rules.scope.card_count))
    return {
        **_notes(writer, guidance),
        **_piles(writer, guidance),
        "PROGRESS": writer.number(progress),
        "READINESS": writer.number(when and goals.readiness(when, rules.scope.card_count)),
        "PLANNER": writer.number(rules.planner),
        "PLANNER_EFFORT": cost.cost(rules.planner) // 1000,
        "GOALS": writer.listed(guidance.goals),
        "GOAL_BITS": bits(goal.index % 64 for goal in guidance.goals),
        "HAS_OWN_STAGES": guidance.has_own_stages,
        "STOCKS": writer.listed(guidance.stocks),
        "PATIENCE": guidance.patience,
        "HAS_STAGES": bool(guidance.staging),
        "IS_STOCK": writer.each(lambda depot: depot in guidance.staging),
        "COUNTS_RANKS": guidance.counts_ranks,
        "IS_IN_PLAY": writer.each(lambda depot: depot not in guidance.ends),
        "HAS_LINKS": bool(guidance.linked),
        "LINKED_BITS": writer.as_bits(rules.depots[depot] for depot in guidance.linked),
        "NEIGHBOURS": Constants(
            bits(d % 64 for d in guidance.linked if (contexts[d].depot or 0) % 64 == n)
            for n in range(64)
        ),
    }


def _piles(writer: Writer, guidance: Guidance) -> dict[str, object]:
    piles, chance = guidance.piles, random.Random(0)
    orders = {depot.accept.order for depot in guidance.columns if depot.accept.order.build}
    builds = [followers(order) for order in orders]
    return {
        "PILE_BITS": writer.as_bits(piles),
        "CELL_BITS": writer.as_bits(guidance.cells),
        "COLUMN_BITS": writer.as_bits(guidance.columns),
        "PILE_NUMBER": writer.each(piles.index, piles),
        "FIRST_WEIGHT": writer.each(
            lambda d: features.NAMES.index(f"{guidance.kind_of(d)} cards"), piles
        ),
        "IS_HEAP": writer.each(lambda depot: depot.eject.lifts_whole_pile, piles),
        "COVERED_COUNT": writer.each(lambda depot: _covered_count(writer.rules, depot), piles),
        "BUILDERS": Constants(
            bits(f for row in builds for f in PLAIN if row[look] >> f & 1) for look in range(LOOKS)
        ),
        "BUILDING": bits(f for row in builds for each in row for f in PLAIN if each >> f & 1),
        "MIXES_SUITS": any(order.suit in ("Any", "SameColor") for order in orders),
        "OUTLINE_KEYS": Constants(chance.getrandbits(22) for _ in range(LOOKS)),
    }


def _covered_count(rules: Rules, depot: Depot) -> int:
    """Counts the depots that one keeps covered, and those that they do in turn."""
    found = [depot.index]
    for cover in found:
        found += [d.index for d in rules.depots if cover in d.covers and d.index not in found]
    return len(found) - 1


def _notes(writer: Writer, guidance: Guidance) -> dict[str, object]:
    links = writer.words * bool(guidance.linked)
    fields, size = record(
        {
            "TOTAL": (8, 1),
            "READY": (8, 2),
            "PILE_WORTH": (8, len(guidance.piles)),
            "LINKS": (8, links),
            "BLOCKERS": (8, links),
            "ROW_STARTS": (8, links),
            "ASLEEP": (8, bool(links)),
            "STAGES": (1, LOOKS * guidance.has_own_stages),
            "MOBILITY": (2, 1),
            "NEWS": (1, 1),
        }
    )
    stages = fields["STAGES"].offset
    return {**fields, "NOTES": size, "STAGES_AT": stages, "STAGE_WORDS": Field(8, stages)}
