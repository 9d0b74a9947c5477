"""Draws the estimate as it converges, and the time to a verdict."""

from itertools import accumulate

from matplotlib.axes import Axes
from matplotlib.ticker import LogLocator, PercentFormatter

from decktop.lab.display.figures import BAND, FAINT, INK, LOST, WON, Plot, dress, headed
from decktop.lab.survey.findings import Findings


def survey_figure(findings: Findings) -> Plot:
    finding = f"{findings.range_in_words()} of deals can be won"
    note = f"{findings.counts_in_words()}. Every card is known."
    figure = headed(findings.design, finding, note, 12, 5.4)
    left, right = figure.subplots(
        1, 2, gridspec_kw={"left": 0.07, "right": 0.97, "top": 0.76, "bottom": 0.19, "wspace": 0.18}
    )
    _draw_estimate(left, findings)
    _draw_times(right, findings)
    for axes in (left, right):
        dress(axes)
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.18), ncols=3, frameon=False)
    return figure


def _draw_estimate(axes: Axes, findings: Findings) -> None:
    total = findings.tally.deals
    # The first few deals say nothing, and would squash the rest.
    course = [tally for tally in findings.course if tally.deals >= total / 100]
    deals = [tally.deals for tally in course]
    lows, highs = zip(*(tally.interval for tally in course), strict=True)
    won = [tally.won / tally.deals for tally in course]
    axes.set_xscale("log")
    axes.plot(deals, won, color=WON, label="Won", marker="o", markevery=[-1], clip_on=False)
    axes.fill_between(deals, lows, highs, color=BAND, linewidth=0, label="95% interval")
    if findings.tally.unknown:
        most = [1 - tally.lost / tally.deals for tally in course]
        axes.plot(deals, most, color=WON, linestyle=":", label="Won or unknown")
    axes.set_xlim(deals[0], max(total, 2))
    low, high = axes.get_ylim()
    margin = (high - low) / 50
    axes.set_ylim(max(low, -margin), min(high, 1 + margin))
    if total < 100:
        axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5), numticks=9))
    axes.xaxis.set_major_formatter(lambda count, _: f"{count:,.0f}")
    axes.set_title("The estimate as it converges", loc="left", color=INK)
    axes.set_xlabel("Deals", color=FAINT)


def _draw_times(axes: Axes, findings: Findings) -> None:
    won, lost = findings.times["won"], findings.times["lost"]
    seconds = sorted(won + lost) or [1.0]
    seconds = [seconds[0] / 1.5, *seconds, max(seconds[-1] * 1.5, seconds[0] * 15)]
    curves = (
        ("Won or lost", won + lost, INK, "-", 1.0),
        ("Won", won, WON, "-", 2.2),
        ("Lost", lost, LOST, "--", 1.8),
    )
    axes.set_xscale("log")
    for label, counts, colour, dashes, width in curves:
        shares = [n / findings.tally.deals for n in accumulate(counts[each] for each in seconds)]
        axes.plot(seconds, shares, dashes, color=colour, linewidth=width, label=label)
    axes.set_xlim(seconds[0], seconds[-1])
    axes.set_ylim(-0.02, 1.02)
    axes.xaxis.set_major_formatter(lambda s, _: f"{s:g} s" if s >= 1 else f"{s * 1000:g} ms")
    axes.set_title("Deals with a verdict, by the time it took", loc="left", color=INK)
    axes.set_xlabel("Processor time for a deal", color=FAINT)
