"""Draws the share of winnable deals against the choices of an option."""

import itertools
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.ticker import PercentFormatter

from decktop.core.errors import printable
from decktop.lab.display.figures import BAND, FAINT, INK, LOST, WON, Plot, as_written, dress, headed
from decktop.lab.survey.findings import Tally
from decktop.patience.design.options import Option, Words, value_of

_COLOURS = (WON, LOST, "#2b8a5e", "#8a4fa8", "#a17c00", INK)
_MARKERS = "osD^v"
_LEGEND_COLUMNS = 3
_MOST_IN_LEGEND = len(_COLOURS) * len(_MARKERS)
_MOST_LABELLED = 8


def sweep_figure(design: str, option: Option, cases: Sequence[tuple[Words, Tally]]) -> Plot:
    """Puts `option` along the bottom, each choice at its own value if all are numbers."""
    lines = dict[str, dict[str, Tally]]()
    for case, tally in cases:
        rest = ", ".join(f"{name}={word}" for name, word in case.items() if name != option.name)
        lines.setdefault(rest, {})[case[option.name]] = tally
    words = list(next(iter(lines.values())))
    are_numbers = all(type(value_of(word)) is int for word in words)
    places = {word: int(word) if are_numbers else n for n, word in enumerate(words)}
    step = min((b - a for a, b in itertools.pairwise(sorted(places.values()))), default=1)

    note = f"Deals 1 to {cases[0][1].deals:,} for each choice. Every card is known."
    figure = headed(design, "winnable deals", note, 9, 5.4)
    figure.set_layout_engine("constrained", rect=(0.02, 0.01, 0.95, 0.82))
    axes = figure.subplots()
    styles = zip(itertools.cycle(_COLOURS), itertools.cycle(_MARKERS))
    width = step * min(0.025 * len(words), 0.5 / len(lines))
    for n, ((label, tallies), style) in enumerate(zip(lines.items(), styles, strict=False)):
        shift = width * (n - (len(lines) - 1) / 2)
        points = sorted((places[word] + shift, tally) for word, tally in tallies.items())
        _draw_line(axes, points, label or "Won", *style, width, is_joined=are_numbers)
        if len(lines) == 1 and len(words) <= _MOST_LABELLED:
            _add_shares(axes, points, width)

    dress(axes)
    axes.grid(False, axis="x")
    slant = 30 * (len(words) * max(map(len, words)) > 80)
    axes.set_xticks(list(places.values()), words, rotation=slant, ha="right" if slant else "center")
    axes.set_xlim(min(places.values()) - step / 2, max(places.values()) + step / 2)
    axes.set_ylim(-0.07, 1.07)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.set_xlabel(printable(option.label), color=FAINT, **as_written(option.label))
    _add_legend(figure, axes, any(tally.unknown for _, tally in cases))
    return figure


def _draw_line(
    axes: Axes,
    points: Sequence[tuple[float, Tally]],
    label: str,
    colour: str,
    marker: str,
    width: float,
    is_joined: bool,
) -> None:
    for place, tally in points:
        low, high = tally.interval
        axes.bar(place, high - low, width, low, color=colour, alpha=0.2, linewidth=0)
        if tally.unknown:
            axes.plot(place, 1 - tally.lost / tally.deals, marker, color=colour, mfc="white")
    places, shares = zip(*((x, tally.won / tally.deals) for x, tally in points), strict=True)
    axes.plot(places, shares, marker + "-" * is_joined, color=colour, label=label)


def _add_shares(axes: Axes, points: Sequence[tuple[float, Tally]], width: float) -> None:
    """Writes each share beside its point, on the side that the line leaves free."""
    for (place, tally), (_, following) in zip(points, [*points[1:], points[-1]], strict=True):
        share, rise = tally.won / tally.deals, 8 if following.won < tally.won else -9
        spot = (place + width / 2, share), (3, rise)
        axes.annotate(f"{share:.1%}", *spot, textcoords="offset points", va="center", color=INK)


def _add_legend(figure: Plot, axes: Axes, has_unknown: bool) -> None:
    keys = [
        *axes.get_legend_handles_labels()[0][:_MOST_IN_LEGEND],
        Line2D([], [], color=BAND, linewidth=8, label="95% interval"),
    ]
    if has_unknown:
        keys += [Line2D([], [], ls="", marker="o", color=WON, mfc="white", label="Won or unknown")]
    figure.legend(handles=keys, loc="outside lower center", ncols=_LEGEND_COLUMNS, frameon=False)
