"""What the kernel knows of a design. `solver.bindings` gives each name its value.

Arrays are by depot unless they say otherwise. The depot numbered `DEPOTS` is the blank one, which
is always empty. A list is `address << 24 | length`, and its items take two bytes each.
"""

from collections.abc import Callable

from decktop.wasm.subset import Array, Constants, Field

DEPOTS: int
WORDS: int
"""Of a set of depots, at 64 to the word."""
CARD_IDS: int
HAS_TWINS: bool
"""Without twins, a card's number is its face."""
HIDES: bool
"""Whether a card can ever be face-down."""
KEEPS_ORIGINS: bool
KEEPS_CALLS: bool
COUNTS_EFFECTS: bool
MOST_MOVES: int

# A board. Piles are linked lists, so that it is small enough to copy for every move.
BOARD: int
"""Its size."""
KEY: Field
TOPS: Field
"""The top cards of the plain sources, as bits."""
AT_HOME: Field
OCCUPIED: Field
COUNTERS: Field
"""Redeals, shuffles, the state entries, and the recycles of each depot that limits them."""
COUNTER_COUNT: int
BELOW: Field
WHERE: Field
HIDDEN: Field
ORIGIN: Field
TOP: Field
SIZE: Field
SEEDS: Field
CALLED: Field
"""The suit plus one."""
SCRATCH: Array
"""Room for one board."""
MOVES: Array

evaluate: Callable[[int, int, int, int, int], int]
"""Takes an expression's number, the board, `depot`, `card` with its look, and the group's size."""

# By look. Ranks, suits and colours count from 1, as 0 is blank.
PIPS: Constants
SUIT: Constants
COLOR: Constants
VALUE: Constants

# Places.
NUMBER: Constants
KIN: Constants
"""The family, as a list with one depot for each number."""
KIN_PLACE: Constants
KIN_HAS_HOLES: Constants
NEAR: Constants
"""Lists of the adjacent depots."""
COVERS: Constants
ANY_COVER_FREES: Constants

# Lifting.
GATE: Constants
UNIT: Constants
RUN_ORDER: Constants
IS_SQUARED: Constants
IS_PLAIN_SOURCE: Constants
"""The player can always lift its top card, and no other."""
OTHER_SOURCES: int
FLIPS_TOP: Constants

# Orders, each at its number times `LOOKS`.
FOLLOWERS: Constants
"""By the lower face: the faces that follow it."""
SUIT_FOLLOWERS: Constants
"""The same for the suit rules alone, at an even distance; the odd one comes next in the array."""
NEXT_RANKS: Constants
"""By pips: the ranks one step on, as bits."""
HAS_BUILD: Constants
"""By the order's number alone."""

# Landing.
TARGETS: Constants
"""This and the next are sets of depots, by word."""
EMPTY_ONLY: Constants
IS_CLOSED: Constants
SOURCE_ROW: Constants
ALLOWS: Constants
"""By a target's `SOURCE_ROW` plus the source."""
IS_RESTRICTIVE: Constants
TAKES_EMPTY: Constants
TAKES_OCCUPIED: Constants
TAKES_GROUPS: Constants
MIN_COUNT: Constants
SEED: Constants
HAS_OWN_SEED: Constants
"""The game settles its seed."""
NEEDS_SEED: Constants
SEED_EXPRESSION: Constants
RANK_IS: Constants
ORDER: Constants
IS_ANY_ORDER: Constants
HAS_TOTAL: Constants
PAIR_TOTAL: Constants
ALLOWS_FACE_DOWN: Constants
WILDS: Constants
"""Faces, as bits."""
DECLARES: Constants
CHECKS: Constants
SWAP: Constants
FACING: Constants
LANDS_UNDER: Constants
IS_STAGED: bool
CELLS: Constants
"""This and the next are sets of depots, by word."""
COLUMNS: Constants

# What each target accepts, by the look on one other depot or on itself.
ACCEPT_MASKS: Array
CONTEXT: Constants
TABULAR_CHECKS: Constants
IS_TABULATED: Constants
IS_EXACT: Constants
"""For one face-up card, `ACCEPT_MASKS` and `ALLOWS` are the whole rule."""

# Taps and reflexes. A span is `first << 24 | end`.
TAPPABLE: int
DRAW_COUNT: Constants
DRAW_TO: Constants
DRAW_WHEN: Constants
RECYCLE_LIMIT: Constants
"""Negative for none."""
RECYCLE_COUNTER: Constants
ACTIONS: Constants
"""Spans of scripts, as is the next."""
TRIGGERS: Constants
SENDS_TO: Constants
LEAST_SENT: Constants
SEND_COST: Constants
REFILLS_FROM: Constants
REDEALS_EMPTY: Constants
REDEALS_STOCKED: Constants
REDEAL_LIMIT: int
REDEAL_WHEN: int
REDEAL_STEPS: int
UNCOVERING: int
SEEDING: int
TRIGGERING: int
SENDING: int
REFILLING: int
FLIPPING: int
ROUND_COST: int
"""The most that the engine spends on a round of reflexes, but for triggers and sending."""
DROP_COST: Constants
POOLS: int

# By script.
SCRIPT_WHEN: Constants
SCRIPT_STEPS: Constants
SCRIPT_COST: Constants

# By step. `bindings.scripts` says what each kind keeps in the three details.
STEP_KIND: Constants
STEP_COST: Constants
STEP_SOURCE: Constants
STEP_TARGET: Constants
STEP_WHEN: Constants
STEP_LISTS: Constants
"""A span of `REFERENCES`."""
STEP_ROOM: Constants
"""Where in `LISTED` it keeps its depots."""
STEP_A: Constants
STEP_B: Constants
STEP_C: Constants
STEP_KINDS: int
"""Those that occur, as bits."""
REFERENCES: Constants
LISTED: Array

WIN: int
LOSS: int
STALLS: bool
"""Whether drops that only slide under a pile can leave the player stuck."""

# Keys.
CARD_KEYS: Constants
PLACE_KEYS: Constants
MARK: Constants
"""In `PLACE_KEYS`, and the same for depots that can trade places."""
IS_ORDERED: Constants
KEYED_COUNTERS: int
SINKS: int
SINK_MARK: Constants
SINK_LOOK: Constants
"""By look."""

# Reductions.
PEERS: Constants
"""The depots of its own word that it can trade places with."""
HOMES: int
IS_HOME: Constants
SENDS_SAFELY: bool
IS_SAFE_SOURCE: Constants
TAKES_BACK: bool
RESTS_ON: Constants
"""By face: the faces that could be built on it."""
DEPENDANTS: Constants
"""By face: those, theirs in turn, and what all of them follow home."""
KEEPS_RUNS: Constants
RUN_FOLLOWERS: Constants
"""By face."""
HAS_TALON: bool
STOCK: int
WASTE: int

# Guidance.
PROGRESS: int
PLANNER: int
PLANNER_EFFORT: int
ESTIMATE_EFFORT: int
"""In plain moves."""
GOALS: int
PILES: int
ROOM: Constants
"""What an empty depot is worth: the number of a weight."""
BUILDERS: Constants
"""By face: the faces that build on it outside the goals."""
LINKED: int
LINKED_BITS: Constants
STOCKS: int
