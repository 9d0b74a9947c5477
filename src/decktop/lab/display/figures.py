"""The look that the lab's plots share, and how one comes to be shown in a notebook."""

import io
import textwrap
import warnings
from typing import Any

from matplotlib import font_manager, rcParams
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullFormatter

from decktop.core import fonts
from decktop.core.errors import printable
from decktop.lab.display.notebook import display, notebook_shell

INK, FAINT, RULE = "#1c1c1c", "#5a5a5a", "#e4e4e4"
WON, LOST, BAND = "#1763a6", "#c2500f", "#cfe2f3"
_MARGIN = 0.84
"""In inches, as are the heights of the headings."""


class Plot(Figure):
    """A figure that a notebook can show without pyplot."""

    _was_shown = False

    def _repr_png_(self) -> bytes:
        return png(self)

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        """A notebook calls this whenever it shows the figure, whoever draws it."""
        self._was_shown = True
        return {}


def headed(name: str, finding: str, note: str, width: float, height: float) -> Plot:
    """Makes a figure with a title that starts with a design's name, and a line beneath it."""
    figure, left = Plot(figsize=(width, height), dpi=130), _MARGIN / width
    name = textwrap.shorten(printable(name), int(7.5 * width) - len(finding), placeholder="…")
    title = f"{name}: {finding}"
    figure.text(left, 1 - 0.4 / height, title, size=16, color=INK, **as_written(title, "bold"))
    figure.text(left, 1 - 0.7 / height, note, size=11, color=FAINT)
    return figure


def as_written(text: str, weight: str = "normal") -> dict[str, Any]:
    """Gives the properties that show a designer's words, in any script and with any `$`."""
    usual = font_manager.get_font(font_manager.findfont(font_manager.FontProperties()))
    lacking = (letter for letter in text if not usual.get_char_index(ord(letter)))
    families = list[str]()
    for file in dict.fromkeys(filter(None, map(fonts.file_with, lacking))):
        font_manager.fontManager.addfont(file)
        families.append(font_manager.get_font(file).family_name)
    # Few of those have a bold face, and matplotlib would complain.
    style = {"family": [*rcParams["font.family"], *families]} if families else {"weight": weight}
    return {"parse_math": False, **style}


def dress(axes: Axes) -> None:
    axes.xaxis.set_minor_formatter(NullFormatter())
    axes.tick_params(which="both", colors=FAINT)
    axes.tick_params(axis="y", length=0)
    axes.grid(color=RULE)
    axes.set_axisbelow(True)
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.spines["bottom"].set_color(FAINT)


def png(figure: Figure) -> bytes:
    file = io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # a script that no font here has
        figure.savefig(file, format="png")
    return file.getvalue()


def shown(figure: Plot) -> Figure:
    """Has a notebook show the figure at the end of the cell, unless it has done so by then."""
    if shell := notebook_shell():

        def show() -> None:
            shell.events.unregister("post_execute", show)
            if not figure._was_shown:
                display(figure)

        shell.events.register("post_execute", show)
    return figure
