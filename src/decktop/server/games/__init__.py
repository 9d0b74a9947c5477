"""The games that can be put on a table."""

from decktop.hitotsu.table.local import Hitotsu
from decktop.make24.playable import Make24
from decktop.pairs.playable import Pairs
from decktop.patience.table.playable import Patience
from decktop.server.experts import Experts
from decktop.server.games.hitotsu import hitotsu_routes
from decktop.server.games.pairs import pairs_host, pairs_routes
from decktop.server.games.patience import patience_routes
from decktop.server.lobby import Offer

_EXPERTS = Experts()

GAMES = {
    "patience": Offer(Patience(), patience_routes),
    "hitotsu": Offer(Hitotsu(), hitotsu_routes, lambda _: _EXPERTS),
    "make24": Offer(Make24()),
    "pairs": Offer(Pairs(), pairs_routes, pairs_host),
}
