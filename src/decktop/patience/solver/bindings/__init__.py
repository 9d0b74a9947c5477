"""Gives every name in `kernel.design` its value for one design."""

from decktop.patience.solver.bindings import aiming, depots, estimating, layout, scripts, searching
from decktop.patience.solver.bindings.writer import Writer
from decktop.patience.solver.guidance import Guidance
from decktop.patience.solver.lowering import Lowering
from decktop.patience.solver.reductions import Reductions


def bindings(
    reductions: Reductions, guidance: Guidance, aim: int
) -> tuple[dict[str, object], bytes]:
    """Returns the values by name, and the preface in which the kernel finds its lists."""
    writer = Writer(reductions, Lowering(reductions.rules), aim)
    values = layout.bindings(writer) | depots.bindings(writer) | scripts.bindings(writer)
    values |= searching.bindings(writer) | estimating.bindings(writer, guidance)
    values |= aiming.bindings(writer)
    return {**values, "evaluate": writer.lowering.evaluator()}, writer.lowering.preface
