"""A finished evaluation."""

from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from decktop.core.intervals import Interval, paired_difference, wilson
from decktop.lab.display.tables import Table, Tabled, range_in_words
from decktop.lab.evaluation.playing import Played
from decktop.lab.study import require

if TYPE_CHECKING:
    from matplotlib.figure import Figure

TITLES = {"hints": "Hints", "aimless": "Aimless play"}
_HEADINGS = ("Player", "Won", "Share", "95% interval", "Policy's lead", "95% interval")


class Rival(NamedTuple):
    """How another player did on the same deals."""

    won: int
    interval: Interval
    difference: float
    """The policy's share of wins, less this player's."""
    difference_interval: Interval


class Evaluation(Tabled):
    """How often a policy won, beside other players. Get one from `evaluate`."""

    design: str
    """The design's name."""
    deals: int
    won: int
    interval: Interval
    """The 95% interval of the policy's share of wins."""
    rivals: dict[str, Rival]
    rows: list[dict[str, Any]]
    """A dict for each deal, in order, as `pandas.DataFrame` takes them."""

    def __init__(
        self, design: str, played: Mapping[int, Played], wins: Mapping[str, Mapping[int, bool]]
    ) -> None:
        self.design, self.deals = design, len(played)
        self.rows = [
            {"deal": deal, "won": game.ending == "won", **game._asdict()}
            | {f"{name}_won": won[deal] for name, won in wins.items()}
            for deal, game in sorted(played.items())
        ]
        self.won = sum(row["won"] for row in self.rows)
        self.interval = wilson(self.won, self.deals)
        self.rivals = {name: self._rival(f"{name}_won") for name in wins}

    def _rival(self, column: str) -> Rival:
        won = sum(row[column] for row in self.rows)
        ahead = sum(row["won"] > row[column] for row in self.rows)
        behind = sum(row["won"] < row[column] for row in self.rows)
        bounds = paired_difference(ahead, behind, self.deals)
        return Rival(won, wilson(won, self.deals), (ahead - behind) / self.deals, bounds)

    def plot(self) -> "Figure":
        """Draws each player's share of wins, with its interval."""
        require("matplotlib", "a plot")
        from decktop.lab.display.figures import shown
        from decktop.lab.evaluation.picture import shares_figure

        wins = {TITLES[name]: rival.won for name, rival in self.rivals.items()}
        return shown(shares_figure(self.design, self.deals, {"Policy": self.won} | wins))

    def _cells(self, player: "Evaluation | Rival") -> list[str]:
        won = player.won
        return [f"{won:,}", f"{won / self.deals:.1%}", range_in_words(player.interval)]

    def _table(self) -> Table:
        rows = [[*_HEADINGS], ["Policy", *self._cells(self), "", ""]]
        for name, rival in self.rivals.items():
            lead = f"{rival.difference:+.1%}", range_in_words(rival.difference_interval, "+")
            rows.append([TITLES[name], *self._cells(rival), *lead])
        endings = Counter(row["ending"] for row in self.rows).most_common()
        note = f"The policy's games: {', '.join(f'{n:,} {ending}' for ending, n in endings)}."
        shown = rows if self.rivals else [row[:-2] for row in rows]
        return Table(f"{self.design}, deals 1 to {self.deals:,}", shown, note, labels=1)

    def __repr__(self) -> str:
        others = "".join(f", {name} {rival.won:,}" for name, rival in self.rivals.items())
        return f"<Evaluation {self.design!r}: policy won {self.won:,} of {self.deals:,}{others}>"
