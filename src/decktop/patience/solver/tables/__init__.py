"""Gives every name in `kernel.design` its value for one design."""

from decktop.patience.solver.guidance import Guidance
from decktop.patience.solver.lowering import Lowering
from decktop.patience.solver.reductions import Reductions
from decktop.patience.solver.tables import depots, layout, scripts, searching
from decktop.patience.solver.tables.writer import Writer


def tables(reductions: Reductions, guidance: Guidance) -> tuple[dict[str, object], bytes]:
    """With the preface in which the kernel finds its lists."""
    writer = Writer(reductions, Lowering(reductions.rules))
    values = layout.tables(writer) | depots.tables(writer) | scripts.tables(writer)
    values |= searching.tables(writer, guidance)
    return {**values, "evaluate": writer.lowering.evaluator()}, writer.lowering.preface
