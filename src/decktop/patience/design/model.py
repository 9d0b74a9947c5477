"""The shape of a `.cardz` file. What its names and expressions mean is checked afterwards."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from decktop.core.errors import quoted
from decktop.patience import limits
from decktop.patience.design.fields import (
    Count,
    CountOrFormula,
    Declares,
    Flag,
    FlagOr,
    Formula,
    ForSeveral,
    Lines,
    Many,
    Name,
    Named,
    OneOrMany,
    OneSeat,
    Positive,
    PositiveOrFormula,
    Prose,
    Rank,
    Real,
    Reference,
    Seed,
    SomeDepots,
    Suit,
    Title,
    Whole,
    by_kind,
    match_word,
    one_of,
    whole_between,
)
from decktop.patience.design.parsing import Part
from decktop.patience.expr.places import DEPOT_TYPES, DepotType

Direction = Literal["Up", "Down", "Either"]
SuitRule = Literal["Any", "Same", "SameColor", "AlternateColor", "Different"]
Gate = Literal["Any", "FaceUp", "TopOnly", "Locked"]
UnitKind = Literal["Any", "Run", "Single", "Pile"]
Fan = Literal["None", "Down", "Up", "Left", "Right", "Radial"]
FanAnchor = Literal["Base", "Center", "Top"]
Face = Literal["Up", "Down", "Keep"]
EntryType = Literal["counter", "flag"]
Side = Literal["auto", "above", "below", "left", "right"]
Better = Literal["High", "Low"]
Keep = Literal["Won", "Over"]
CompoundMoves = Literal["Free", "Staged"]
Anchor = Literal["TopCenter", "TopLeft"]
Tools = Literal["Unset", "Free", "None"]
ConditionKind = Literal[
    "allCardsIn", "depotsEmpty", "depotsNonEmpty", "allCardsFaceUp",
    "allOf", "anyOf", "expr", "noLegalMoves", "seatCleared",
]  # fmt: skip


class Pack(Part):
    suits: Many[Suit] = [0, 1, 2, 3]
    ranks: Many[Rank] = list(range(1, 14))
    jokers: Count = 0
    count: Positive = 1
    to: Name | None = None
    back: Annotated[int, whole_between(1, 2)] | None = None


class Pattern(Part):
    of_type: Annotated[DepotType, one_of(DepotType)] | None = None
    names: OneOrMany[Name] | None = None

    @classmethod
    def spell_out(cls, raw: Any) -> Any:
        if isinstance(raw, str):
            try:
                return {"ofType": match_word(raw, DEPOT_TYPES)}
            except ValueError as error:
                raise ValueError(
                    f"{error} (a depot's name goes in a list: [{quoted(raw)}])"
                ) from None
        return {"names": raw} if isinstance(raw, list) else raw


class Build(Part):
    direction: Annotated[Direction, one_of(Direction)] = "Up"
    step: Annotated[int, whole_between(0, 12)] = 1
    wrap: Flag = False
    sum: Positive | None = None


class Ordering(Part):
    """How one card follows another, on a depot or within a run."""

    build: Build | None = None
    build_up: Flag = False
    build_down: Flag = False
    suit: Annotated[SuitRule, one_of(SuitRule)] = "Any"


class Unit(Ordering):
    kind: Annotated[UnitKind, one_of(UnitKind)] = "Any"

    @classmethod
    def spell_out(cls, raw: Any) -> Any:
        return {"kind": raw} if isinstance(raw, str) else raw


class EjectRule(Part):
    may_be_named = True

    gate: Annotated[Gate, one_of(Gate)] = "Any"
    unit: Unit | None = None
    loose: Flag = False

    @classmethod
    def spell_out(cls, raw: Any) -> Any:
        return {"gate": raw} if isinstance(raw, str) else raw


class Check(Part):
    when: Formula
    reason: Prose | None = None


ACCEPT_WORDS = {"any": {}, "none": {"rejectsAll": True}, "emptyOnly": {"emptyOnly": True}}


class AcceptRule(Ordering):
    may_be_named = True

    rejects_all: Flag = False
    accept_from: Pattern | None = None
    empty_only: Flag = False
    seed_none: Flag = False
    single: Flag = False
    min_count: Count = 0
    capacity: Positive | None = None
    seed: Seed | None = None
    seed_from: Seed | None = None
    seed_from_deal: Flag = False
    rank_is: Rank | None = None
    suit_is: OneOrMany[Suit] = []
    follow: Flag = False
    allow_face_down: Flag = False
    wild_rank: Rank | None = None
    wild_joker: Flag = False
    wild_declares: Declares = "none"
    when: Formula | None = None
    reason: Prose | None = None
    checks: Many[Check] = []
    swap: FlagOr[Formula] = False

    @property
    def conditions(self) -> list["AcceptRule | Check"]:
        """The parts that have a `when`, in the order that they are tried."""
        return [*([] if self.when is None else [self]), *self.checks]

    @classmethod
    def spell_out(cls, raw: Any) -> Any:
        return ACCEPT_WORDS[match_word(raw, tuple(ACCEPT_WORDS))] if isinstance(raw, str) else raw


class StepPart(Part):
    ignored_keys = ("kind",)


Source = Field(alias="from")


class DealGroup(StepPart):
    to: OneOrMany[Reference]
    face_down: CountOrFormula = 0
    face_up: CountOrFormula = 0
    round_robin: Flag = False
    source: Annotated[Reference | None, Source] = None
    when: Formula | None = None


class Move(StepPart):
    source: Annotated[Reference, Source]
    to: Reference
    count: Formula = "1"
    skip: Formula = "0"
    under: Flag = False


class FlipTop(StepPart):
    depot: Reference


class Place(StepPart):
    to: Reference
    rank: Rank | None = None
    suit: Suit | None = None
    joker: Flag = False
    when: Formula | None = None


class Gather(StepPart):
    source: Annotated[OneOrMany[Reference], Source]
    to: Reference
    when: Formula | None = None


class Shuffle(StepPart):
    depot: Reference


class Compact(StepPart):
    group: Name
    source: Annotated[Reference | None, Source] = None


class Each(StepPart):
    depots: OneOrMany[Reference]
    condition: Annotated[Formula | None, Field(alias="while")] = None
    do: "Many[Step]"


class Set(StepPart):
    name: Name
    to: Formula


STEPS: dict[str, type[Part]] = {
    "dealGroup": DealGroup,
    "move": Move,
    "flipTop": FlipTop,
    "place": Place,
    "gather": Gather,
    "shuffle": Shuffle,
    "compact": Compact,
    "each": Each,
    "set": Set,
}
Step = Annotated[
    DealGroup | Move | FlipTop | Place | Gather | Shuffle | Compact | Each | Set, by_kind(STEPS)
]


class Trigger(Part):
    when: Formula | None = None
    do: Many[Step]


class Action(Trigger):
    name: Prose | None = None


class Draw(Part):
    to: Name
    count: PositiveOrFormula = 1
    recycle: Flag = False
    max_recycles: Count | None = None
    when: Formula | None = None


class Placed(Part):
    col: Real | None = None
    row: Real | None = None
    x: Real | None = None
    y: Real | None = None


class Depot(Placed):
    stand_ins: ClassVar[dict[str, Any]] = {"type": "Stock", "repeat": 20}

    type: Annotated[DepotType, one_of(DepotType)]
    name: Name | None = None
    repeat: Annotated[int, whole_between(0, limits.MAX_REPEAT)] | None = None
    per_row: Positive | None = None
    off_table: Flag = False
    fan_direction: Annotated[Fan, one_of(Fan)] | None = None
    loose_order: Flag | None = None
    eject_rule: EjectRule | None = None
    uncovered_by: OneOrMany[Name] = []
    uncovered_by_any: FlagOr[OneOrMany[Name]] = False
    auto_flip_uncovered: Flag = False
    auto_flip_top: Flag = False
    accept_rule: AcceptRule | None = None
    land_face: Annotated[Face, one_of(Face)] | None = None
    land_under: Flag = False
    draw: Draw | None = None
    actions: Many[Action] = []
    triggers: Many[Trigger] = []
    auto_send: Pattern | None = None
    auto_refill: Pattern | None = None
    label: Prose | None = None
    angle: Real = 0
    fan_window: Count | None = None
    fan_anchor: Annotated[FanAnchor, one_of(FanAnchor)] | None = None
    fan_offset_face_up: Real | None = None
    fan_offset_face_down: Real | None = None


CONDITION_NEEDS = {
    "allCardsIn": "depots",
    "depotsEmpty": "depots",
    "depotsNonEmpty": "depots",
    "allOf": "of",
    "anyOf": "of",
    "expr": "when",
}
"""The key that a kind of condition cannot do without."""


class Condition(Part):
    kind: Annotated[ConditionKind, one_of(ConditionKind)]
    depots: Pattern | None = None
    of: "Many[Condition] | None" = None
    when: Formula | None = None
    reason: Prose | None = None


class Bounded(Part):
    type: Annotated[EntryType, one_of(EntryType)] | None = None
    min: Whole | None = None
    max: Whole | None = None


class StateEntry(Bounded):
    start: FlagOr[Whole] | None = None

    @classmethod
    def spell_out(cls, raw: Any) -> Any:
        return raw if isinstance(raw, dict) else {"start": raw}


class Property(Bounded):
    stand_ins: ClassVar[dict[str, Any]] = {"value": None}

    value: Formula | None

    @classmethod
    def spell_out(cls, raw: Any) -> Any:
        return raw if isinstance(raw, dict) else {"value": raw}


class PokerValues(Part):
    """What each hand is worth, in the order of `expr.hands.poker_hand`."""

    pair: Whole = 2
    two_pairs: Whole = 5
    three_of_a_kind: Whole = 10
    straight: Whole = 15
    flush: Whole = 20
    full_house: Whole = 25
    four_of_a_kind: Whole = 50
    straight_flush: Whole = 75
    royal_flush: Whole = 100


class Bonus(Part):
    source: Annotated[Pattern, Source]
    to: Pattern
    points: Whole


class Scoring(Part):
    value: Formula
    better: Annotated[Better, one_of(Better)] = "High"
    keep: Annotated[Keep, one_of(Keep)] = "Won"
    bonuses: Many[Bonus] = []
    min: Whole | None = None
    carry: Flag = False


class Readout(Placed):
    show: Name
    label: Prose | None = None
    beside: Annotated[Name | None, Field(alias="at")] = None
    side: Annotated[Side, one_of(Side)] = "auto"
    width: Annotated[float, Field(strict=True, gt=0, le=4)] = 1
    aid: Flag = False


class Aids(Part):
    pair_sum: Whole | None = None
    available: Flag = False


class Planner(Part):
    value: Formula | None = None


class DesignFile(Part):
    stand_ins: ClassVar[dict[str, Any]] = {"name": "", "depots": []}
    ignored_keys = ("$schema", "requires", "decktop_id")

    name: Title
    depots: SomeDepots[Depot]
    decks: Many[Pack] = []
    rules: dict[str, Any] = {}
    deal_rules: Many[Step] = []
    redeal_rules: Many[Step] = []
    redeal_when: Condition | None = None
    max_redeals: Count | None = None
    win_condition: Condition | None = None
    loss_condition: Condition | None = None
    compound_moves: Annotated[CompoundMoves, one_of(CompoundMoves)] = "Free"
    depot_only: Flag = False
    values: Named[Whole] = {}
    poker_values: PokerValues | None = None
    state: Named[StateEntry] = {}
    properties: Named[Property] = {}
    scoring: Scoring | None = None
    description: Lines = ""
    family: Name | None = None
    aliases: OneOrMany[Name] = []
    text: Named[Prose] = {}
    translations: Named[Named[Prose]] = {}
    readouts: Many[Readout] = []
    aids: Aids | None = None
    planner: FlagOr[Planner] | None = None
    tools: Annotated[Tools, one_of(Tools)] = "Unset"
    anchor: Annotated[Anchor, one_of(Anchor)] = "TopCenter"
    fan_offset_face_up: Real | None = None
    fan_offset_face_down: Real | None = None
    seats: OneSeat = 1
    seat_range: ForSeveral = None
    turn_policy: ForSeveral = None
