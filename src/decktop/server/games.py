"""The games that can be put on a table."""

from typing import Any

from decktop.core.playable import Playable
from decktop.make24.playable import Make24
from decktop.pairs.playable import Pairs
from decktop.patience.table.playable import Patience

GAMES: dict[str, Playable[Any]] = {
    "patience": Patience(),
    "make24": Make24(),
    "pairs": Pairs(),
}
