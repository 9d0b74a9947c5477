"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
from collections.abc import Iterable

Cell = str | float | None

_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_READ_AS_A_VALUE = re.compile(rf"(true|false)$|({_MONTHS})[a-z]*\W*\d", re.IGNORECASE)


def csv_file(rows: Iterable[Iterable[Cell]]) -> bytes:
    """Writes rows in which text stays text. The byte order mark tells Excel that it is UTF-8."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_text(c) if isinstance(c, str) else c for c in row] for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _text(text: str) -> str:
    """Keeps text from being read as a formula, a number or a date, which quotes alone do not."""
    text = " ".join(text.split())
    return text if text[:1].isalpha() and not _READ_AS_A_VALUE.match(text) else f"'{text}"
