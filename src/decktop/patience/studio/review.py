"""Finds a design's faults for its designer, who wants more of them than loading it shows."""

from dataclasses import replace

from decktop.core.errors import Fault
from decktop.core.jobs import Sliced
from decktop.core.text import Text
from decktop.patience.design.check import check_design
from decktop.patience.design.choosing import alternatives
from decktop.patience.design.report import DesignError
from decktop.patience.engine.sample_play import sample_play_warnings


def faults_as_chosen(text: Text) -> list[Fault]:
    """Checks a design, and if it has no error plays a little of it."""
    try:
        rules, warnings = check_design(text)
    except DesignError as error:
        return list(error.faults)
    return [*warnings, *sample_play_warnings(rules)]


def all_faults(text: Text, as_warnings: bool = False) -> Sliced[list[Fault]]:
    """Adds the faults of each other variant, and of each choice changed singly.

    Those do not stop the design from being played as it is, so they may be wanted `as_warnings`.
    """
    found = faults_as_chosen(text)
    seen = set(found)
    for words, other in alternatives(text) if is_sound(found) else ():
        yield
        try:
            faults = check_design(other)[1]
        except DesignError as error:
            faults = error.faults
        for fault in faults:
            if fault not in seen:
                seen.add(fault)
                message, is_warning = f"{words}: {fault.message}", fault.is_warning or as_warnings
                found.append(replace(fault, message=message, is_warning=is_warning))
    return found


def is_sound(faults: list[Fault]) -> bool:
    return all(fault.is_warning for fault in faults)
