"""Draws the estimate as it converges, and the time to a verdict."""

import io
import textwrap
import warnings
from itertools import accumulate

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullFormatter, PercentFormatter

from decktop.core.errors import printable
from decktop.lab.survey.findings import Findings

_INK, _FAINT, _RULE = "#1c1c1c", "#5a5a5a", "#e4e4e4"
_WON, _LOST, _BAND = "#1763a6", "#c2500f", "#cfe2f3"


def picture(findings: Findings) -> bytes:
    """Draws the findings as a PNG."""
    figure = Figure(figsize=(12, 5.4), dpi=130)
    left, right = figure.subplots(
        1, 2, gridspec_kw={"left": 0.07, "right": 0.97, "top": 0.76, "bottom": 0.19, "wspace": 0.18}
    )
    name = textwrap.shorten(printable(findings.design), 50, placeholder="…")
    title = f"{name}: {findings.range_in_words()} of deals can be won"
    figure.text(0.07, 0.925, title, size=16, weight="bold", color=_INK, parse_math=False)
    figure.text(
        0.07, 0.87, f"{findings.counts_in_words()}. Every card is known.", color=_FAINT, size=11
    )
    _draw_estimate(left, findings)
    _draw_times(right, findings)
    for axes in (left, right):
        _dress(axes)
    png = io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # a name in a script the font lacks
        figure.savefig(png, format="png")
    return png.getvalue()


def _draw_estimate(axes: Axes, findings: Findings) -> None:
    total = findings.tally.deals
    # The first few deals say nothing, and would squash the rest.
    course = [tally for tally in findings.course if tally.deals >= total / 100]
    deals = [tally.deals for tally in course]
    lows, highs = zip(*(tally.interval for tally in course), strict=True)
    won = [tally.won / tally.deals for tally in course]
    axes.set_xscale("log")
    axes.plot(deals, won, color=_WON, label="Won", marker="o", markevery=[-1], clip_on=False)
    axes.fill_between(deals, lows, highs, color=_BAND, linewidth=0, label="95% interval")
    if findings.tally.unknown:
        most = [1 - tally.lost / tally.deals for tally in course]
        axes.plot(deals, most, color=_WON, linestyle=":", label="Won or unknown")
    axes.set_xlim(deals[0], max(total, 2))
    low, high = axes.get_ylim()
    margin = (high - low) / 50
    axes.set_ylim(max(low, -margin), min(high, 1 + margin))
    axes.xaxis.set_major_formatter(lambda count, _: f"{count:,.0f}")
    axes.set_title("The estimate as it converges", loc="left", color=_INK)
    axes.set_xlabel("Deals", color=_FAINT)


def _draw_times(axes: Axes, findings: Findings) -> None:
    won, lost = findings.times["won"], findings.times["lost"]
    seconds = sorted(won + lost) or [1.0]
    seconds = [seconds[0] / 1.5, *seconds, max(seconds[-1] * 1.5, seconds[0] * 15)]
    curves = (
        ("Won or lost", won + lost, _INK, "-", 1.0),
        ("Won", won, _WON, "-", 2.2),
        ("Lost", lost, _LOST, "--", 1.8),
    )
    axes.set_xscale("log")
    for label, counts, colour, dashes, width in curves:
        shares = [n / findings.tally.deals for n in accumulate(counts[each] for each in seconds)]
        axes.plot(seconds, shares, dashes, color=colour, linewidth=width, label=label)
    axes.set_xlim(seconds[0], seconds[-1])
    axes.set_ylim(-0.02, 1.02)
    axes.xaxis.set_major_formatter(lambda s, _: f"{s:g} s" if s >= 1 else f"{s * 1000:g} ms")
    axes.set_title("Deals with a verdict, by the time it took", loc="left", color=_INK)
    axes.set_xlabel("Processor time for a deal", color=_FAINT)


def _dress(axes: Axes) -> None:
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.xaxis.set_minor_formatter(NullFormatter())
    axes.tick_params(which="both", colors=_FAINT)
    axes.tick_params(axis="y", length=0)
    axes.grid(color=_RULE)
    axes.set_axisbelow(True)
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.spines["bottom"].set_color(_FAINT)
    axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.18), ncols=3, frameon=False)
