"""What the kernel knows of a design. `solver.tables` gives each name its value.

Tables are by depot unless they say otherwise. The depot numbered `DEPOTS` is the blank one, which
is always empty. A list is `address << 24 | length`, and its items take two bytes each.
"""

from collections.abc import Callable

from decktop.wasm.subset import Array, Field, Table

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
PIPS: Table
SUIT: Table
COLOR: Table
VALUE: Table

# Places.
NUMBER: Table
KIN: Table
"""The family, as a list with one depot for each number."""
KIN_PLACE: Table
KIN_HAS_HOLES: Table
NEAR: Table
"""Lists of the adjacent depots."""
COVERS: Table
ANY_COVER_FREES: Table

# Lifting.
GATE: Table
UNIT: Table
RUN_ORDER: Table
IS_SQUARED: Table
IS_PLAIN_SOURCE: Table
"""The player can always lift its top card, and no other."""
OTHER_SOURCES: int
FLIPS_TOP: Table

# Orders, each at its number times `LOOKS`.
FOLLOWERS: Table
"""By the lower face: the faces that follow it."""
SUIT_FOLLOWERS: Table
"""The same for the suit rules alone, at an even distance; the odd one comes next in the table."""
NEXT_RANKS: Table
"""By pips: the ranks one step on, as bits."""
HAS_BUILD: Table
"""By the order's number alone."""

# Landing.
TARGETS: Table
"""This and the next are sets of depots, by word."""
EMPTY_ONLY: Table
IS_CLOSED: Table
SOURCE_ROW: Table
ALLOWS: Table
"""By a target's `SOURCE_ROW` plus the source."""
IS_RESTRICTIVE: Table
TAKES_EMPTY: Table
TAKES_OCCUPIED: Table
TAKES_GROUPS: Table
MIN_COUNT: Table
SEED: Table
HAS_OWN_SEED: Table
"""The game settles its seed."""
NEEDS_SEED: Table
SEED_EXPRESSION: Table
RANK_IS: Table
ORDER: Table
IS_ANY_ORDER: Table
HAS_TOTAL: Table
PAIR_TOTAL: Table
ALLOWS_FACE_DOWN: Table
WILDS: Table
"""Faces, as bits."""
DECLARES: Table
CHECKS: Table
SWAP: Table
FACING: Table
LANDS_UNDER: Table
IS_STAGED: bool
CELLS: Table
"""This and the next are sets of depots, by word."""
COLUMNS: Table

# What each target wants, by the look on one other depot or on itself.
WANTS: Array
CONTEXT: Table
TABULAR_CHECKS: Table
IS_TABULATED: Table
IS_EXACT: Table
"""For one face-up card, `WANTS` and `ALLOWS` are the whole rule."""

# Taps and reflexes. A span is `first << 24 | end`.
TAPPABLE: int
DRAW_COUNT: Table
DRAW_TO: Table
DRAW_WHEN: Table
RECYCLE_LIMIT: Table
"""Negative for none."""
RECYCLE_COUNTER: Table
ACTIONS: Table
"""Spans of scripts, as is the next."""
TRIGGERS: Table
SENDS_TO: Table
LEAST_SENT: Table
SEND_COST: Table
REFILLS_FROM: Table
REDEALS_EMPTY: Table
REDEALS_STOCKED: Table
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
DROP_COST: Table
POOLS: int

# By script.
SCRIPT_WHEN: Table
SCRIPT_STEPS: Table
SCRIPT_COST: Table

# By step. `tables.scripts` says what each kind keeps in the three details.
STEP_KIND: Table
STEP_COST: Table
STEP_SOURCE: Table
STEP_TARGET: Table
STEP_WHEN: Table
STEP_LISTS: Table
"""A span of `REFERENCES`."""
STEP_ROOM: Table
"""Where in `LISTED` it keeps its depots."""
STEP_A: Table
STEP_B: Table
STEP_C: Table
STEP_KINDS: int
"""Those that occur, as bits."""
REFERENCES: Table
LISTED: Array

WIN: int
LOSS: int
STALLS: bool
"""Whether drops that only slide under a pile can leave the player stuck."""

# Keys.
CARD_KEYS: Table
PLACE_KEYS: Table
MARK: Table
"""In `PLACE_KEYS`, and the same for depots that can trade places."""
IS_ORDERED: Table
KEYED_COUNTERS: int
SINKS: int
SINK_MARK: Table
SINK_LOOK: Table
"""By look."""

# Reductions.
PEERS: Table
"""The depots of its own word that it can trade places with."""
HOMES: int
IS_HOME: Table
SENDS_SAFELY: bool
IS_SAFE_SOURCE: Table
TAKES_BACK: bool
RESTS_ON: Table
"""By face: the faces that could be built on it."""
DEPENDANTS: Table
"""By face: those, theirs in turn, and what all of them follow home."""
KEEPS_RUNS: Table
RUN_FOLLOWERS: Table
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
ROOM: Table
"""What an empty depot is worth: the number of a weight."""
BUILDERS: Table
"""By face: the faces that build on it outside the goals."""
LINKED: int
LINKED_BITS: Table
STOCKS: int
