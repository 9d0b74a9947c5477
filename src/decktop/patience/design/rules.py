"""The types of a checked design, which the engine plays. A depot is known by its index."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from decktop.core.jsonc import KeyPath
from decktop.core.text import Text
from decktop.patience.cards import Pile
from decktop.patience.design import model
from decktop.patience.design.additions import Addition
from decktop.patience.design.fields import WildDeclares
from decktop.patience.design.options import Options
from decktop.patience.expr.evaluate import Expression
from decktop.patience.expr.places import DepotType
from decktop.patience.expr.scope import Scope

Depots = tuple[int, ...]
Amount = int | Expression
"""A number of cards."""


class Build(NamedTuple):
    steps: tuple[int, ...]
    """What the upper card's pips may be, less the lower card's."""
    wrap: bool = False
    total: int | None = None
    """Instead of steps: what the two cards' pips must add up to."""


class Order(NamedTuple):
    """How one card follows another."""

    build: Build | None = None
    suit: model.SuitRule = "Any"
    follow: bool = False


ANY_ORDER = Order()


class Check(NamedTuple):
    when: Expression
    reason: str | None


@dataclass(frozen=True)
class Accept:
    rejects_all: bool = False
    sources: frozenset[int] | None = None
    is_restrictive: bool = False
    """False if anything from an allowed source lands, face-down cards and jokers included."""
    empty_only: bool = False
    occupied_only: bool = False
    single: bool = False
    min_count: int = 0
    capacity: int | None = None
    """Never 1, which is the same as `empty_only` with `single`."""
    seed: int | None = None
    seed_expression: Expression | None = None
    seed_from_deal: bool = False
    rank_is: int | None = None
    suit_is: int | None = None
    order: Order = ANY_ORDER
    allow_face_down: bool = False
    wild_ranks: frozenset[int] = frozenset()
    wild_declares: WildDeclares = "none"
    checks: tuple[Check, ...] = ()
    swap: Expression | bool = False

    def allows(self, source: int) -> bool:
        """Tells whether cards may come from this depot."""
        return self.sources is None or source in self.sources

    @cached_property
    def checks_cost(self) -> int:
        return sum(check.when.tree.cost + 2 for check in self.checks)

    @cached_property
    def takes_groups(self) -> bool:
        build = self.order.build
        return not self.single and (build is None or build.total is None)


class Eject(NamedTuple):
    """What may be lifted from a depot. The `gate` picks a card, and the `unit` what comes along."""

    gate: model.Gate
    unit: model.UnitKind | None
    """None: the cards on top of it, if they are in the order that their new pile needs."""
    run: Order

    @property
    def is_locked(self) -> bool:
        return self.gate == "Locked"

    @property
    def is_top_only(self) -> bool:
        return self.gate == "TopOnly"

    @property
    def needs_face_up(self) -> bool:
        return self.gate == "FaceUp"

    @property
    def lifts_singly(self) -> bool:
        return self.unit == "Single"

    @property
    def lifts_runs(self) -> bool:
        return self.unit == "Run"

    @property
    def lifts_whole_pile(self) -> bool:
        return self.unit == "Pile"


class DealGroup(NamedTuple):
    targets: tuple[Expression, ...]
    source: Expression
    face_down: Amount
    face_up: Amount
    round_robin: bool
    when: Expression | None

    @property
    def formulas(self) -> tuple[Expression, ...]:
        """Those of its amounts that are worked out for each target."""
        return tuple(a for a in (self.face_down, self.face_up) if isinstance(a, Expression))


class Move(NamedTuple):
    source: Expression
    target: Expression
    amount: Expression
    skip: Expression
    under: bool


class FlipTop(NamedTuple):
    depot: Expression


class Place(NamedTuple):
    source: Expression
    target: Expression
    rank: int | None
    suit: int | None
    joker: bool
    when: Expression | None


class Gather(NamedTuple):
    sources: tuple[Expression, ...]
    target: Expression
    when: Expression | None


class Shuffle(NamedTuple):
    depot: Expression


class Compact(NamedTuple):
    family: Depots
    source: Expression | None


class Each(NamedTuple):
    depots: tuple[Expression, ...]
    condition: Expression | None
    steps: tuple["Step", ...]
    path: KeyPath


class Set(NamedTuple):
    entry: int
    value: Expression


Step = DealGroup | Move | FlipTop | Place | Gather | Shuffle | Compact | Each | Set


class Script(NamedTuple):
    """A trigger or an action."""

    when: Expression | None
    steps: tuple[Step, ...]
    name: str | None = None


class Draw(NamedTuple):
    target: int
    amount: Amount
    recycle: bool
    max_recycles: int | None
    when: Expression | None

    @property
    def formula(self) -> Expression | None:
        """Its amount, if that is worked out at each draw."""
        return self.amount if isinstance(self.amount, Expression) else None


@dataclass(frozen=True, eq=False)
class Depot:
    index: int
    name: str
    entry_name: str
    """Its key in a position's `piles`, shared by the copies of one entry."""
    entry: model.Depot
    """As written; the source of everything about its looks."""
    x: float
    y: float
    type: DepotType
    off_table: bool
    fan: model.Fan
    loose_order: bool
    eject: Eject
    covers: Depots
    """The depots that lie on this one."""
    any_cover_frees: bool
    auto_flip_uncovered: bool
    auto_flip_top: bool
    accept: Accept
    land_face: model.Face
    land_under: bool
    draw: Draw | None
    actions: tuple[Script, ...]
    triggers: tuple[Script, ...]
    auto_send: Depots
    auto_refill: Depots

    @property
    def is_closed(self) -> bool:
        """Whether it refuses every drop."""
        return self.draw is not None or self.accept.rejects_all

    @property
    def scripts(self) -> tuple[Script, ...]:
        return *self.actions, *self.triggers

    @property
    def offers_top_only(self) -> bool:
        """Whether the player can grasp only its top card. Reflexes go by `eject` alone."""
        return self.fan == "None" or self.eject.is_top_only

    @property
    def gives_groups(self) -> bool:
        """Whether the player could ever lift several of its cards at once."""
        eject = self.eject
        gives_one = eject.lifts_singly or (self.offers_top_only and not eject.lifts_whole_pile)
        return not (eject.is_locked or gives_one)


class Condition(NamedTuple):
    kind: Literal["empty", "occupied", "faceUp", "all", "any", "expr", "stuck"]
    depots: Depots = ()
    parts: tuple["Condition", ...] = ()
    when: Expression | None = None
    reason: str | None = None


class Redeal(NamedTuple):
    steps: tuple[Step, ...]
    when: Condition | None
    limit: int | None
    when_empty: frozenset[int]
    """The stocks whose tap redeals while they are empty."""
    when_stocked: frozenset[int]

    @property
    def stocks(self) -> frozenset[int]:
        """Those whose tap ever redeals."""
        return self.when_empty | self.when_stocked


class StateEntry(NamedTuple):
    name: str
    start: int
    """A flag's is a bool."""
    low: int | None
    high: int | None


class Readout(NamedTuple):
    entry: model.Readout
    value: Expression
    depot: int | None
    bounds: tuple[int | None, int | None]


@dataclass(frozen=True, eq=False)
class Rules:
    text: Text
    file: model.DesignFile
    """With its options settled."""
    options: Options
    scope: Scope
    depots: tuple[Depot, ...]
    pools: tuple[tuple[int, Pile], ...]
    """Each starting depot with its unshuffled cards."""
    backs: tuple[int, ...]
    """The back design of each card id."""
    state: tuple[StateEntry, ...]
    deal: tuple[Step, ...]
    redeal: Redeal
    win: Condition | None
    loss: Condition | None
    score: Expression | None
    bonuses: tuple[tuple[frozenset[int], frozenset[int], int], ...]
    """The sources and the targets of a drop, and the points that it adds to the score."""
    planner: Expression | None
    readouts: tuple[Readout, ...]
    keeps_origins: bool
    keeps_moves: bool
    reads_redeals: bool
    reads_recycles: bool
    """Whether play goes by them, and not only the score."""
    additions: tuple[Addition, ...]
    """What it uses that Cardz does not know."""

    @cached_property
    def in_reach(self) -> tuple[Depot, ...]:
        return tuple(depot for depot in self.depots if not depot.off_table)

    @cached_property
    def in_reach_by_name(self) -> dict[str, Depot]:
        return {depot.name: depot for depot in self.in_reach}

    @cached_property
    def endings(self) -> tuple[Condition, ...]:
        """The conditions that end the game and can be told without listing the moves."""
        return tuple(each for each in (self.win, self.loss) if each and each.kind != "stuck")

    @cached_property
    def keeps_bonus(self) -> bool:
        """Whether the score depends on the way to a position."""
        return bool(self.bonuses or (self.file.scoring and self.file.scoring.min is not None))

    @cached_property
    def slides_under(self) -> bool:
        return any(depot.land_under for depot in self.depots)

    @cached_property
    def draw_targets(self) -> frozenset[int]:
        return frozenset(depot.draw.target for depot in self.depots if depot.draw)

    @cached_property
    def tappable(self) -> tuple[Depot, ...]:
        return tuple(d for d in self.in_reach if d.draw or d.actions or d.type == "Stock")

    @cached_property
    def reacting(self) -> tuple[Depot, ...]:
        """The depots with anything to do after a move."""
        return tuple(
            d
            for d in self.depots
            if d.triggers or d.auto_send or d.auto_refill or d.auto_flip_uncovered
            or d.accept.seed_expression
        )  # fmt: skip

    @cached_property
    def targets(self) -> tuple[Depot, ...]:
        """The depots on which the player might ever drop."""
        return tuple(d for d in self.in_reach if not d.is_closed)
