"""What each game puts in a saved-game file, and how it checks what comes out of one."""

from typing import Any

from decktop.server.keeping.carriers.base import Carrier
from decktop.server.keeping.carriers.hitotsu import HitotsuCarrier
from decktop.server.keeping.carriers.make24 import Make24Carrier
from decktop.server.keeping.carriers.pairs import PairsCarrier
from decktop.server.keeping.carriers.patience import PatienceCarrier

CARRIERS: dict[str, Carrier[Any]] = {
    "patience": PatienceCarrier(),
    "hitotsu": HitotsuCarrier(),
    "make24": Make24Carrier(),
    "pairs": PairsCarrier(),
}
