"""What the kernel knows of an environment. `compiling` gives each name its value.

Arrays are by depot unless they say otherwise.
"""

from decktop.wasm.subset import Array, Constants, Field

# A game's record.
RECORD: int
"""Its size."""
GAME: int
"""The size of its first part, which is the board and the next two."""
SEED: Field
RECYCLES: Field
"""By place in `DRAWING`."""
ORDER: Field
"""An action, or one of the orders in `stepping`."""
STATUS: Field
SCORE: Field
ILLEGAL: Field
COUNTERS: Field
BASES: Field
CALLS: Field
RANKS: Field
SUITS: Field
MASK: Field
MASK_AT: int
LEGAL_COUNT: Field
LEGAL_ACTIONS: Field
LEGAL_MOVES: Field
"""The actions that the mask allows, and the move of each."""
BACKUP: Array
"""Room for the first part."""

# Dealing.
UNDEALT: Array
"""The board before it is shuffled."""
CARD_COUNT: int
PACK_CARD: Constants
PACK_FACE: Constants
PACK_DEPOT: Constants
"""These three are by card, from the bottom of each pool."""
POOL_DEPOTS: int
STATE_COUNT: int
STATE_START: Constants
SEEDED_BY_DEAL: int

# Actions.
ACTION_COUNT: int
TAP_ACTION: Constants
LIFTS_WHOLE: Constants
SOURCE_ROW: Constants
TARGET_COLUMN: Constants
FIRST_ACTION: Constants
"""By route, which is a source's row plus a target's column."""
WAYS: Constants
"""The actions for each depth, by target."""

# The observation.
LOSES_IF_STUCK: bool
SHOWN: int
WIDTH: int
BASE: Constants
DRAWING: int
READOUT_COUNT: int
READOUT_VALUE: Constants
READOUT_DEPOT: Constants
"""These two are by readout."""
