"""Draws the players' shares of wins."""

from collections.abc import Mapping

from matplotlib.ticker import PercentFormatter

from decktop.core.intervals import wilson
from decktop.lab.display.figures import FAINT, INK, WON, Plot, dress, headed


def shares_figure(design: str, deals: int, wins: Mapping[str, int]) -> Plot:
    """Draws the first player in colour."""
    height, note = (
        1.7 + 0.6 * len(wins),
        f"Deals 1 to {deals:,} for each player, with 95% intervals.",
    )
    figure = headed(design, "deals won", note, 9, height)
    figure.set_layout_engine("constrained", rect=(0.02, 0.03, 0.94, 0.97 - 0.9 / height))
    axes = figure.subplots()
    for place, won in enumerate(wins.values()):
        (low, high), colour = wilson(won, deals), FAINT if place else WON
        axes.barh(place, high - low, 0.3, low, color=colour, alpha=0.2, linewidth=0)
        axes.plot(won / deals, place, "o", color=colour, clip_on=False)
        spot = (won / deals, place - 0.15), (0, 4)
        axes.annotate(f"{won / deals:.1%}", *spot, textcoords="offset points", ha="center", c=INK)
    dress(axes)
    axes.grid(False, axis="y")
    axes.set_yticks(range(len(wins)), list(wins))
    axes.set_ylim(len(wins) - 0.5, -0.6)
    most = wilson(max(wins.values()), deals).high
    axes.set_xlim(-0.04 * most, 1.04 * most)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    return figure
