"""Names each pile so that a player can find it: by what it is, and by where it lies.

A design's own names, such as `tab-3` or `q-45`, are not on the table. One is used only if the
rules that the player reads use it too.
"""

import math
import re
from collections.abc import Sequence

from decktop.core.language import by_english
from decktop.patience.design.rules import Depot, Rules
from decktop.patience.design.wording import wording
from decktop.patience.engine.usual_deal import in_rows
from decktop.patience.i18n import ptr, tr
from decktop.patience.table.pile_phrases import kind_of

_HOURS = 12
_NOUNS = by_english(
    ptr("pile name", "stock"),
    ptr("pile name", "waste"),
    ptr("pile name", "foundation"),
    ptr("pile name", "column"),
    ptr("pile name", "cell"),
    ptr("pile name", "reserve"),
    ptr("pile name", "hand"),
    ptr("pile name", "layout"),
    ptr("pile name", "pile"),
    ptr("pile name", "discard"),
    ptr("pile name", "heap"),
    ptr("pile name", "fan"),
)


def pile_names(rules: Rules) -> list[str]:
    """Gives a name for each depot, in order."""
    names = {depot: _message(kind_of(rules, depot)) for depot in rules.depots}
    for type in dict.fromkeys(depot.type for depot in rules.in_reach):
        alike = [depot for depot in rules.in_reach if depot.type == type]
        names |= _on_a_dial(alike) or _in_rows(rules, alike)
    return list(names.values())


def _message(noun: str) -> str:
    return _NOUNS.get(noun, noun)


def _on_a_dial(alike: Sequence[Depot]) -> dict[Depot, str]:
    """Names twelve piles in a ring by their hours, and a thirteenth inside it. Or gives nothing."""
    xs, ys = [depot.x for depot in alike], [depot.y for depot in alike]
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    if len(alike) not in (_HOURS, _HOURS + 1) or not (width and height):
        return {}
    names: dict[Depot, str] = {}
    middle = ptr("pile name", "middle")
    for depot in alike:
        right, up = (depot.x - min(xs)) / width - 0.5, 0.5 - (depot.y - min(ys)) / height
        hour = round(math.atan2(right, up) / math.tau * _HOURS) % _HOURS or _HOURS
        names[depot] = tr("{hour} o’clock", hour=hour) if math.hypot(right, up) > 0.25 else middle
    hours = set(names.values()) - {middle}
    return names if len(hours) == _HOURS and len(set(names.values())) == len(alike) else {}


def _in_rows(rules: Rules, alike: Sequence[Depot]) -> dict[Depot, str]:
    """Numbers piles as a page is read. A tableau of several rows is numbered within each."""
    rows, noun = in_rows(alike), _message(_noun(rules, alike))
    if len(alike) == 1:
        return {alike[0]: noun}
    if len(rows) == 1 or alike[0].type != "Tableau":
        in_order = (depot for row in rows for depot in row)
        return {
            depot: tr("{pile} {number}", pile=noun, number=number)
            for number, depot in enumerate(in_order, 1)
        }
    is_grid = all(a.x == b.x for row in rows for a, b in zip(row, rows[0], strict=False))
    has_columns = is_grid and all(depot.fan == "None" for depot in alike)
    return {
        depot: tr("row {row}, column {place}", row=down, place=along)
        if has_columns
        else tr("row {row}, pile {place}", row=down, place=along)
        for down, row in enumerate(rows, 1)
        for along, depot in enumerate(row, 1)
    }


def _noun(rules: Rules, alike: Sequence[Depot]) -> str:
    own, *others = {kind_of(rules, depot) for depot in alike}
    described = wording(rules.file, rules.file.description)["en"]
    # Several piles are spoken of in the plural, which also tells a noun from "by" or "up".
    spoken_of = (
        rf"\b{re.escape(own)}s\b" if len(alike) > 1 else rf"\b(the|an?) \W*{re.escape(own)}\b"
    )
    if not others and re.search(spoken_of, described, re.IGNORECASE):
        return own
    if alike[0].type != "Tableau":
        return alike[0].type.lower()
    return "column" if all(depot.fan in ("Down", "Up") for depot in alike) else "pile"
