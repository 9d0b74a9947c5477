"""The size of card, and the faults, of every catalogue design on three screens."""

import statistics

from decktop import patience
from decktop.patience.table.layout import layout
from tests.web.legibility import FAULTS, TABLES, findings

SMALL = 28


def main() -> None:
    layouts = {name: layout(path.read_text("utf-8")) for name, path in patience.catalogue().items()}
    for screen, table in TABLES.items():
        found = findings(layouts, table).values()
        moved = sum(each["isMoved"] for each in found)
        shrunk = sum(it["long"]["width"] < it["dealt"]["width"] for it in found if it["long"])
        print(f"{screen}: {moved} have piles moved; a long column shrinks {shrunk}")
        for state in ("dealt", "long"):
            boards = [each[state] for each in found if each[state]]
            widths = [board["width"] for board in boards]
            counts = {key: sum(board[key] for board in boards) for key in ("isFolded", *FAULTS)}
            print(
                f"  {state}, {len(boards)} designs: median {statistics.median(widths):.0f} px,"
                f" least {min(widths)}, {sum(width < SMALL for width in widths)} under {SMALL};",
                ", ".join(f"{key} {count}" for key, count in counts.items()),
            )


if __name__ == "__main__":
    main()
