"""Checks a design under the choices that it was not loaded with."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from decktop.core.errors import Fault
from decktop.core.text import Text
from decktop.patience.design.check import check_design
from decktop.patience.design.choosing import alternatives
from decktop.patience.design.report import DesignError


def faults_of_other_choices(text: Text, known: Sequence[Fault]) -> Iterator[Fault]:
    """Yields the further faults of each variant, and of each choice changed singly."""
    seen = set(known)
    for words, other in alternatives(text):
        try:
            faults = check_design(other)[1]
        except DesignError as error:
            faults = error.faults
        for fault in faults:
            if fault not in seen:
                seen.add(fault)
                yield replace(fault, message=f"{words}: {fault.message}")
