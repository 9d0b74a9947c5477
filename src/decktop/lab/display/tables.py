"""A study's result as a table, in text and in a notebook."""

import html
import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from decktop.core.errors import printable
from decktop.core.intervals import Interval


class Table(NamedTuple):
    title: str
    rows: Sequence[Sequence[str]]
    """The first has the headings."""
    note: str
    labels: int = 0
    """How many columns, from the left, hold words and not figures."""


class Tabled(ABC):
    @abstractmethod
    def _table(self) -> Table: ...

    def __str__(self) -> str:
        title, rows, note, labels = self._table()
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        forms = [f"{'<' if n < labels else '>'}{width}" for n, width in enumerate(widths)]
        lines = ("  ".join(map(format, row, forms)).rstrip() for row in rows)
        return "\n".join(map(printable, [title, "", *lines, "", note]))

    def _repr_html_(self) -> str:
        title, (head, *body), note, labels = self._table()

        def line(row: Sequence[str], tag: str) -> str:
            cells = (
                f'<{tag} style="text-align: {"left" if n < labels else "right"}">'
                f"{html.escape(cell)}</{tag}>"
                for n, cell in enumerate(row)
            )
            return f"<tr>{''.join(cells)}</tr>"

        return (
            '<div class="tex2jax_ignore mathjax_ignore">'
            f"<p><b>{html.escape(printable(title))}</b></p>"
            f'<table style="margin-left: 0"><thead>{line(head, "th")}</thead>'
            f"<tbody>{''.join(line(row, 'td') for row in body)}</tbody></table>"
            f"<p><small>{html.escape(note)}</small></p></div>"
        )


def range_in_words(interval: Interval, sign: str = "") -> str:
    """Writes an interval rounded outwards, with digits to tell its ends apart and from 100."""
    low, high = interval
    digits = max(1, math.ceil(-math.log10(100 * (high - low))) + 1)
    scale = 10**digits
    ends = math.floor(100 * low * scale), math.ceil(100 * high * scale)
    return " to ".join(f"{end / scale:{sign}.{digits}f}%" for end in ends)
