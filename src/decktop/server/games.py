"""The games that can be put on a table."""

from typing import Any

from decktop.core.playable import Playable
from decktop.patience.table.playable import Patience

GAMES: dict[str, Playable[Any]] = {
    "patience": Patience(),
}
