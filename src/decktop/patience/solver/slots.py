"""The slots in which an expression finds the names that its site supplies."""

from decktop.patience.expr.tree import SITE_NAMES

DEPOT, CARD, PILE, SOURCE, TOP = (
    SITE_NAMES[name][0] for name in ("depot", "card", "pile", "source", "top")
)
