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
COPIES: int
"""The most cards that share a face."""
HAS_TWINS: bool
"""Without twins, a card's number is its face."""
HIDES: bool
"""Whether a card can ever be face-down."""
KEEPS_ORIGINS: bool
KEEPS_CALLS: bool
COUNTS_EFFECTS: bool
MOST_MOVES: int
IS_BLIND: bool
"""Whether the program is for playing without peeking."""
READS_BACKS: bool
"""Whether a hidden card's face can bear on what a move does."""

# A board. Piles are linked lists, so that it is small enough to copy for every move.
BOARD: int
"""Its size."""
KEY: Field
TOPS: Field
"""The top cards of the plain sources, as bits."""
AT_HOME: Field
"""A word for each copy: the faces of which more than that many are at home."""
SAFE: Field
"""The faces that go home as soon as they can be reached."""
OCCUPIED: Field
COUNTERS: Field
"""Redeals, shuffles, the state entries, and the recycles of each depot that limits them."""
COUNTER_COUNT: int
ALL_RECYCLES: int
"""One more counter, for every depot's recycles together, or 0 if no rule reads that."""
TALLY: Field
"""What depends on the way to the position, if the program has an aim."""
TALLY_COUNT: int
BELOW: Field
WHERE: Field
HIDDEN: Field
ORIGIN: Field
AWAITING: Field
"""A card that was placed late, on which the next move must build."""
TOP: Field
BOTTOM: Field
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

POKER_VALUE: Constants
"""By hand."""

# Places.
NUMBER: Constants
KIN: Constants
"""The family, as a list with one depot for each number."""
KIN_PLACE: Constants
KIN_HAS_HOLES: Constants
NEAR: Constants
"""Lists of the adjacent depots."""
ROW_OF: Constants
COLUMN_OF: Constants
COVERS: Constants
ANY_COVER_FREES: Constants

# Lifting.
GATE: Constants
UNIT: Constants
RUN_ORDER: Constants
IS_SQUARED: Constants
LIFTS_PLAINLY: bool
"""Every group that is found is face up, and in whatever order its target may ask for."""
IS_PLAIN_SOURCE: Constants
"""The player can always lift its top card, and no other."""
IS_SOURCE: Constants
OTHER_SOURCES: int
FLIPS_TOP: Constants

# Orders, each at its number times `LOOKS`.
FOLLOWERS: Constants
"""By the lower face: the faces that follow it."""
SUIT_FOLLOWERS: Constants
"""The same for the suit rules alone, through wild cards: at an even distance, and then an odd."""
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
CAPACITY: Constants
"""0 for no limit."""
SEED: Constants
HAS_OWN_SEED: Constants
"""The game settles its seed."""
NEEDS_SEED: Constants
SEED_EXPRESSION: Constants
RANK_IS: Constants
SUIT_IS: Constants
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
"""For one face-up card, `ACCEPT_MASKS`, `ALLOWS` and `CAPACITY` are the whole rule."""

# Taps and reflexes. A span is `first << 24 | end`.
TAPPABLE: int
DRAW_COUNT: Constants
DRAW_FORMULA: Constants
"""An expression that overrides the count."""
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
DEAL_STEPS: int
"""The opening deal, in a program that makes it."""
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
SHARES: Array
"""Two for each place in `LISTED`: the face-down cards of an uneven deal, and all its cards."""

WIN: int
LOSS: int
IS_EDITABLE: bool
"""Whether every move is a plain drop or a tap."""
STALLS: bool
"""Whether drops that only slide under a pile can leave the player stuck."""

# Keys.
CARD_KEYS: Constants
PLACE_KEYS: Constants
MARK: Constants
"""In `PLACE_KEYS`, and the same for depots that can trade places."""
IS_ORDERED: Constants
SPLICES: Constants
"""A group that moves between two such depots changes only at its lowest card."""
HAS_PEERS: Constants
KNOWN_BY_BOTTOM: int
"""The depots in which a card's share of the key names the twin at the bottom."""
READS_ORIGIN: Constants
BASE_KEYS: Constants
"""By face, and the same for faces that build on the same cards."""
KEYED_COUNTERS: int
SINKS: int
SINK_MARK: Constants
SHOWS_TOP: Constants
SINK_LOOK: Constants
"""By look."""

# Reductions.
PEERS: Constants
"""The depots of its own word that it can trade places with."""
HOMES: int
IS_HOME: Constants
HOME_BITS: int
"""This is a mask for `Moving.touched`, as are `GOAL_BITS` and `NEIGHBOURS`."""
SENDS_SAFELY: bool
IS_SAFE_SOURCE: Constants
IS_OPEN: Constants
"""Any of its cards can be taken at any time, and no other card is affected."""
TAKES_BACK: bool
CARRIES_ANYTHING: bool
PREDECESSORS: Constants
"""By face: the face that goes home just before it."""
RESTS_ON: Constants
"""By face: the faces that could be built on it."""
DEPENDANTS: Constants
"""By face: those, theirs in turn, and what all of them follow home."""
SPLITS: bool
KEEPS_RUNS: Constants
DEALER: int
"""The stock that must be empty before runs are kept whole, or the blank depot."""
RUN_FOLLOWERS: Constants
"""By look, where 0 is an empty column."""
HAS_LOOSE_RUNS: bool
PLACES_LATE: bool
IS_RESERVE: Constants
"""Its last card loses nothing by waiting."""
BEARERS: Constants
"""By face: the faces that it can be built on."""
HAS_TALON: bool
IS_TALON: Constants
STOCK: int
WASTE: int

# Dead ends. The rest of these have a value only if the first is true.
FINDS_DEAD_ENDS: bool
MUST_EMPTY: Constants
GOAL_KINDS: int
IS_TAKER: Constants
TAKER_KIND: Constants
"""0 for a column, and for a goal one more than its place in `GOAL_KINDS`."""
CAN_GIVE: Constants
IS_SPREAD: Constants
JOINS_COLUMNS: Constants
"""Its cards are in a column, or will be dealt onto one."""
GIVES_TO_COLUMNS: Constants
SPACES_FREE_ALL: bool
"""A column that takes any card would let every card move."""
COLUMNS_TAKE: Constants
GOALS_TAKE_RUNS: bool
GOAL_RUNS: Constants
CARRIES: Constants
"""These two and `COLUMNS_TAKE` are by face."""

# Aims. The rest of these have a value only if the first is not `ANY_WIN`.
AIM: int
LEFT_SINGLY: int
"""This and the next two are the lists of `solver.least_moves`."""
LEFT_BY_DRAWS: int
LEFT_FROM_THE_TOP: int
CARRIED: Constants
"""By face: those that might lie on it as it is moved."""
KEYED_TALLY: int
"""The counters that are not simply added to the score, and so tell positions apart."""
SCORE: int
"""An expression, or `NONE` if the aim is not a score."""
SCORE_SIGN: int
LEAST_SCORE: int
BONUSES: int
BONUS_FROM: Constants
"""This and the next are by a bonus's number times `DEPOTS`, plus the depot."""
BONUS_TO: Constants
BONUS_POINTS: Constants

# Guidance.
PROGRESS: int
READINESS: int
"""Nearness to what a redeal waits for."""
PLANNER: int
PLANNER_EFFORT: int
"""In plain moves."""
GOALS: int
GOAL_BITS: int
HAS_OWN_STAGES: bool
"""The goals take ranks in different orders, so a face's stage depends on the position."""
STOCKS: int
HAS_STAGES: bool
PATIENCE: int
"""The rounds that a stage goes on for, once they bring nothing much."""
IS_STOCK: Constants
"""A tap on it, or a drop from it, leads to the beam's next stage."""
PILE_BITS: Constants
CELL_BITS: Constants
COLUMN_BITS: Constants
LINKED_BITS: Constants
"""These four are sets of depots, by word."""
PILE_NUMBER: Constants
FIRST_WEIGHT: Constants
IS_HEAP: Constants
"""It moves only as a whole, so its top card stands for it."""
COVERED_COUNT: Constants
BUILDERS: Constants
"""By face: the faces that build on it outside the goals."""
BUILDING: int
"""The faces that build on any, as bits."""
MIXES_SUITS: bool
OUTLINE_KEYS: Constants
COUNTS_RANKS: bool
IS_IN_PLAY: Constants
HAS_LINKS: bool
NEIGHBOURS: Constants
"""By a depot's number % 64: the linked depots that go by its top card."""

# The notes that the beam keeps beside a board.
NOTES: int
"""Their size."""
TOTAL: Field
PILE_WORTH: Field
READY: Field
"""The faces that the goals want now, and those that they want next."""
LINKS: Field
BLOCKERS: Field
ROW_STARTS: Field
ASLEEP: Field
STAGES_AT: int
STAGES: Field
STAGE_WORDS: Field
MOBILITY: Field
NEWS: Field
"""The first unseen card that was turned up on the way."""
