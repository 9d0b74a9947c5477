"""Finds the notebook that this code runs in, without importing IPython where there is none."""

import sys
from typing import Any


def notebook_shell() -> Any:
    """Gives IPython's shell if it is a notebook's, or else None."""
    shell = (ipython := sys.modules.get("IPython")) and ipython.get_ipython()
    return shell if hasattr(shell, "kernel") else None


def display(value: object, **options: Any) -> Any:
    """Shows a value below the cell. Call it only in a notebook."""
    return sys.modules["IPython.display"].display(value, **options)
