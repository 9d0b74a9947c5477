"""The cards as a JavaScript module, so that the page keeps no second copy of them."""

import json
from functools import cache

from decktop.core.players import NAME_LENGTH
from decktop.hitotsu.art.design import called_shapes, hitotsu_card_shapes
from decktop.hitotsu.art.look import (
    HITOTSU_CARD_BOX,
    HITOTSU_COLOUR_LOOK,
    HITOTSU_FACE_MARK,
    HITOTSU_PAPER,
)
from decktop.hitotsu.art.svg import ATTRIBUTES, KIND_ATTRIBUTES
from decktop.hitotsu.cards import HITOTSU_COLOURS, HITOTSU_DECK, hitotsu_points, hitotsu_words
from decktop.hitotsu.options import (
    HITOTSU_CLASSIC,
    HITOTSU_DEFAULT_SIZE,
    HITOTSU_MOST_PLAYERS,
    HITOTSU_ONE_HAND,
    HITOTSU_PARTY,
    HITOTSU_SIZES,
)

_FREEZE = """\
const frozen = (value) => {
  if (typeof value === "object") Object.values(value).forEach(frozen);
  return Object.freeze(value);
};
"""


@cache
def cards_module() -> str:
    """Writes the page's cards.js, whose types are in web/games/hitotsu/table/cards.d.ts."""
    faces = {card[:2]: card for card in HITOTSU_DECK}
    exports = {
        "HITOTSU_CLASSIC": HITOTSU_CLASSIC,
        "HITOTSU_PARTY": HITOTSU_PARTY,
        "HITOTSU_SIZES": HITOTSU_SIZES,
        "HITOTSU_ONE_HAND": HITOTSU_ONE_HAND,
        "HITOTSU_DEFAULT_SIZE": HITOTSU_DEFAULT_SIZE,
        "HITOTSU_MOST_PLAYERS": HITOTSU_MOST_PLAYERS,
        "NAME_LENGTH": NAME_LENGTH,
        "HITOTSU_COLOURS": HITOTSU_COLOURS,
        "HITOTSU_COLOUR_LOOK": HITOTSU_COLOUR_LOOK,
        "HITOTSU_CARD_BOX": HITOTSU_CARD_BOX,
        "HITOTSU_PAPER": HITOTSU_PAPER,
        "HITOTSU_FACE_MARK": HITOTSU_FACE_MARK,
        "DECK": HITOTSU_DECK,
        "SHAPES": {key: hitotsu_card_shapes(card) for key, card in {**faces, "back": None}.items()},
        "CALLED": {colour: called_shapes(colour) for colour in HITOTSU_COLOURS},
        "WORDS": {key: hitotsu_words(card) for key, card in faces.items()},
        "POINTS": {key: hitotsu_points(card) for key, card in faces.items()},
        "ATTRIBUTES": ATTRIBUTES,
        "KIND_ATTRIBUTES": KIND_ATTRIBUTES,
    }
    return _FREEZE + "".join(
        f"export const {name} = frozen({json.dumps(value, separators=(',', ':'))});\n"
        for name, value in exports.items()
    )
