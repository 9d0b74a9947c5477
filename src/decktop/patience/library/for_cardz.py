"""Writes a design as the app Cardz reads it: strict JSON, with its options settled."""

from typing import Any

from decktop.core.errors import Fault
from decktop.core.text import Text
from decktop.patience.design.check import check_design
from decktop.patience.design.document import DesignDocument
from decktop.patience.design.parsing import member
from decktop.patience.design.report import DesignError
from decktop.patience.library.marks import KEY
from decktop.patience.studio.formatting import laid_out


def for_cardz(text: Text) -> str:
    """Gives the plain design. Raises `DesignError`, which lists each addition that Cardz lacks."""
    rules, document = check_design(text)[0], DesignDocument(text)
    if rules.additions:
        lacks = (document.fault(path, f"Cardz lacks {what}") for what, path in rules.additions)
        raise DesignError(sorted(lacks, key=lambda fault: (fault.line, fault.column)))
    plain = {key: value for key, value in document.plain.items() if key.lower() != KEY}
    for key in plain:
        if key.lower() == "description":
            plain[key] = rules.file.description
    absent = [entry for entry in rules.file.depots if entry.repeat == 0]
    if not absent:
        return laid_out(plain)
    written = laid_out(_without_absent_depots(plain))
    try:
        check_design(Text(text.file, written))
    except DesignError:
        why = 'Cardz lacks a "repeat" of 0, and other rules name these depots'
        faults: list[Fault] = [document.fault(entry.at("repeat"), why) for entry in absent]
        raise DesignError(faults) from None
    return written


def _without_absent_depots(plain: dict[str, Any]) -> dict[str, Any]:
    return {
        key: [each for each in value if member(each, "repeat") != 0]
        if key.lower() == "depots" and value
        else value
        for key, value in plain.items()
    }
