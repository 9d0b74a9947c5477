"""A finished survey."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from decktop.core.errors import InputError
from decktop.core.intervals import Interval
from decktop.lab.display.tables import Table, Tabled, range_in_words
from decktop.lab.study import require
from decktop.lab.survey.findings import Findings
from decktop.lab.survey.rows import Row

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from decktop.lab.display.figures import Plot

HEADINGS = ("Won", "Lost", "Unknown", "Share won", "95% interval")
NOTE = "Every card is known. The interval allows for unknown deals going either way."
_COLUMNS = ("deal", "verdict", "moves", "positions", "cpu_s")


class Survey(Tabled):
    """How many deals of a design can be won. Get one from `run_survey`."""

    design: str
    """The design's name."""
    deals: int
    won: int
    lost: int
    unknown: int
    interval: Interval
    """The 95% interval of the winnable share, with unknown deals as lost and then as won."""

    def __init__(self, design: str, rows: Iterable[Row], keeps_rows: bool) -> None:
        self._rows = list(rows) if keeps_rows else None
        self._findings = Findings(design, self._rows or rows)
        tally = self._findings.tally
        self.design, self.deals, self.interval = design, tally.deals, tally.interval
        self.won, self.lost, self.unknown = tally

    @cached_property
    def rows(self) -> list[dict[str, Any]]:
        """A dict for each deal, in order, as `pandas.DataFrame` takes them."""
        if self._rows is None:
            raise InputError("this survey was run with keep_rows=False, so it has no rows")
        return [{column: getattr(row, column) for column in _COLUMNS} for row in self._rows]

    def plot(self) -> "Figure":
        """Draws the estimate as it converges, and the time that the verdicts took."""
        require("matplotlib", "a plot")
        from decktop.lab.display.figures import shown

        return shown(self._figure())

    def _figure(self) -> "Plot":
        from decktop.lab.survey.picture import survey_figure

        return survey_figure(self._findings)

    def _summary(self) -> dict[str, Any]:
        return self._findings.summary()

    def _cells(self) -> list[str]:
        counts = (f"{count:,}" for count in self._findings.tally)
        return [*counts, f"{self.won / self.deals:.1%}", range_in_words(self.interval)]

    def _table(self) -> Table:
        return Table(f"{self.design}, deals 1 to {self.deals:,}", [HEADINGS, self._cells()], NOTE)

    def __repr__(self) -> str:
        counts = f"{self.won:,} won, {self.lost:,} lost, {self.unknown:,} unknown"
        return f"<Survey {self.design!r}: {counts}; {range_in_words(self.interval)}>"
