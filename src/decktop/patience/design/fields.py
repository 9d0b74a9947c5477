"""The types of a design file's values."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    GetJsonSchemaHandler,
    PlainValidator,
    ValidationInfo,
    WrapValidator,
)

from decktop.core.errors import closest, did_you_mean
from decktop.patience import limits
from decktop.patience.cards import RANK_LETTERS, RANK_NAMES, SUIT_NAMES
from decktop.patience.design.parsing import (
    Handler,
    Part,
    already_reported,
    member,
    report_of,
    shown,
    validate_at,
)

T = TypeVar("T")
Schema = dict[str, Any]


@dataclass(frozen=True)
class Written:
    """An annotation that turns a value's JSON Schema into that of what a file may write."""

    schema: Callable[[Schema], Schema]

    def __get_pydantic_json_schema__(self, core: Any, handler: GetJsonSchemaHandler) -> Schema:
        return self.schema(handler(core))


def _each_item(raw: Any, handler: Handler, info: ValidationInfo) -> Any:
    if not isinstance(raw, list):
        return handler(raw)
    report = report_of(info)
    read = (validate_at(report, (*report.path, i), handler, [item]) for i, item in enumerate(raw))
    return [item[0] for item in read if item]


def _each_entry(raw: Any, handler: Handler, info: ValidationInfo) -> Any:
    if not isinstance(raw, dict):
        return handler(raw)
    report, entries = report_of(info), dict[str, Any]()
    for key, value in raw.items():
        if value is not None:
            entries.update(validate_at(report, (*report.path, key), handler, {key: value}) or {})
    return entries


def match_word(raw: Any, choices: tuple[str, ...]) -> str:
    """Finds one of the format's fixed words, in any letter case."""
    for choice in choices:
        if isinstance(raw, str) and raw.lower() == choice.lower():
            return choice
    advice = did_you_mean(raw, choices) if isinstance(raw, str) else ""
    raise ValueError(f"{shown(raw)} is not one of {', '.join(choices)}{advice}")


def one_of(literal: Any) -> BeforeValidator:
    """Reads a `Literal`'s words. A misspelt one is reported, and checking goes on as if mended."""
    choices = get_args(literal)

    def read(raw: Any, info: ValidationInfo) -> str:
        try:
            return match_word(raw, choices)
        except ValueError as error:
            if not isinstance(raw, str) or not (guess := closest(raw, choices)):
                raise
            report_of(info).error(report_of(info).path, str(error))
            return guess

    return BeforeValidator(read)


def by_kind(models: dict[str, type[Part]]) -> WrapValidator:
    """Reads an object as the model that its `kind` names."""

    def read(raw: Any, _: Handler, info: ValidationInfo) -> Part:
        if not isinstance(raw, dict):
            raise ValueError(f"expected an object, but found {shown(raw)}")
        if (kind := member(raw, "kind")) is None:
            raise ValueError(f'"kind" is missing; it is one of {", ".join(models)}')
        report = report_of(info)
        try:
            model = models[match_word(kind, tuple(models))]
        except ValueError as error:
            report.error((*report.path, "kind"), str(error))
            if not isinstance(kind, str) or not (guess := closest(kind, models)):
                raise already_reported() from None
            model = models[guess]
        return model.model_validate(raw, context=report)

    return WrapValidator(read)


RANKS = {
    **{name.lower(): rank for rank, name in enumerate(RANK_NAMES, 1)},
    **{letter.lower(): rank for rank, letter in enumerate(RANK_LETTERS[1:], 1)},
    "10": 10,
}
RANK_SPELLINGS = [*RANK_NAMES, *RANK_LETTERS[1:], "10", *range(2, 11)]


def read_rank(raw: Any) -> int:
    raw = as_whole(raw)
    if str(raw).lower() in RANKS:
        return RANKS[str(raw).lower()]
    advice = did_you_mean(raw, RANK_NAMES) if isinstance(raw, str) else ""
    raise ValueError(f"{shown(raw)} is not a rank (Ace, 2 to 10, Jack, Queen or King){advice}")


def as_whole(raw: Any) -> Any:
    """Turns 2.0, as some programs write it, into 2."""
    return int(raw) if isinstance(raw, float) and raw.is_integer() else raw


def _formula(raw: Any) -> Any:
    raw = as_whole(raw)
    return json.dumps(raw) if isinstance(raw, int) else raw


def _flag_or(raw: Any, handler: Handler) -> Any:
    return raw if isinstance(raw, bool) else handler(raw)


def _as_list(raw: Any) -> Any:
    return [raw] if isinstance(raw, str) else raw


Many = Annotated[list[T], WrapValidator(_each_item)]
OneOrMany = Annotated[
    list[T],
    WrapValidator(_each_item),
    BeforeValidator(_as_list),
    Written(lambda many: {"anyOf": [many["items"], many]}),
]
Named = Annotated[dict[str, T], WrapValidator(_each_entry)]

Flag = Annotated[bool, Field(strict=True)]
# A union reports its first member's error, which is the telling one.
FlagOr = Annotated[T | Flag, Field(union_mode="left_to_right"), WrapValidator(_flag_or)]
Whole = Annotated[
    int, Field(strict=True, ge=-limits.MAX_NUMBER, le=limits.MAX_NUMBER), BeforeValidator(as_whole)
]
Count = Annotated[int, Field(strict=True, ge=0, le=limits.MAX_NUMBER), BeforeValidator(as_whole)]
Positive = Annotated[int, Field(strict=True, ge=1, le=limits.MAX_NUMBER), BeforeValidator(as_whole)]
Real = Annotated[float, Field(strict=True, ge=-(10**6), le=10**6)]
Name = Annotated[str, Field(strict=True, min_length=1, max_length=limits.MAX_NAME_LENGTH)]
Prose = Annotated[str, Field(strict=True, max_length=limits.MAX_TEXT_LENGTH)]
Reference = Annotated[str, Field(strict=True, max_length=limits.MAX_EXPRESSION_LENGTH)]
Formula = Annotated[
    str,
    Field(strict=True, max_length=limits.MAX_EXPRESSION_LENGTH),
    BeforeValidator(_formula),
    Written(lambda text: {**text, "type": ["string", "integer", "boolean"]}),
]
Rank = Annotated[int, BeforeValidator(read_rank), Written(lambda _: {"enum": RANK_SPELLINGS})]
Suit = Annotated[
    int,
    BeforeValidator(lambda raw: SUIT_NAMES.index(match_word(raw, SUIT_NAMES))),
    Written(lambda _: {"enum": list(SUIT_NAMES)}),
]


def _short_enough(expression: str) -> str:
    if len(expression) > limits.MAX_EXPRESSION_LENGTH:
        raise ValueError(f"longer than the limit of {limits.MAX_EXPRESSION_LENGTH:,} characters")
    return expression


def _amount(low: int) -> Callable[[Any], int | str]:
    """Makes the reader of a number of cards, which keeps text as an expression."""

    def read(raw: Any) -> int | str:
        if isinstance(raw, str):
            return _short_enough(raw)
        if type(number := as_whole(raw)) is not int:
            raise ValueError(f"expected a whole number or an expression, but found {shown(raw)}")
        if not low <= number <= limits.MAX_NUMBER:
            bound = f"at least {low}" if number < low else f"at most {limits.MAX_NUMBER:,}"
            raise ValueError(f"expected {bound}, but found {shown(raw)}")
        return number

    return read


def _amount_schema(low: int) -> Written:
    bounds = {"minimum": low, "maximum": limits.MAX_NUMBER}
    return Written(lambda _: {"type": ["integer", "string"], **bounds})


CountOrFormula = Annotated[int | str, PlainValidator(_amount(0)), _amount_schema(0)]
PositiveOrFormula = Annotated[int | str, PlainValidator(_amount(1)), _amount_schema(1)]


def whole_between(low: int, high: int) -> Any:
    """Makes the annotation of a whole number with these bounds."""

    def read(raw: Any) -> int:
        number = as_whole(raw)
        if type(number) is not int or not low <= number <= high:
            raise ValueError(f"expected a whole number from {low} to {high:,}, not {shown(raw)}")
        return number

    return BeforeValidator(read, json_schema_input_type=Annotated[int, Field(ge=low, le=high)])


def _seed(raw: Any) -> int | str:
    """Reads a rank, or else keeps the text: "none" or an expression."""
    if not isinstance(raw, str) or raw.lower() in RANKS:
        return read_rank(raw)
    return "none" if raw.lower() == "none" else _short_enough(raw)


def _declares(raw: Any) -> Any:
    return ("suit" if raw else "none") if isinstance(raw, bool) else raw


def _not_empty(raw: Any) -> Any:
    if raw == []:
        raise ValueError("a design needs at least one depot")
    return raw


def _not_blank(name: str) -> str:
    if not name.strip():
        raise ValueError("this must not be empty")
    return name


def _joined(raw: Any) -> Any:
    is_lines = isinstance(raw, list) and all(isinstance(line, str) for line in raw)
    return "\n".join(raw) if is_lines else raw


def _solitaire_only(raw: Any) -> Any:
    if raw is True or raw not in (0, 1):
        raise ValueError(f"only one-player designs can be played, but this is {shown(raw)}")
    return raw


def _never(_: Any) -> Any:
    raise ValueError("this key is for several players; only one-player designs can be played")


Seed = Annotated[
    int | str,
    PlainValidator(_seed),
    Written(lambda _: {"anyOf": [{"enum": [*RANK_SPELLINGS, "none"]}, {"type": "string"}]}),
]
WildDeclares = Literal["none", "suit", "free", "transparent"]
Declares = Annotated[
    WildDeclares,
    one_of(WildDeclares),
    BeforeValidator(_declares),
    Written(lambda word: {"enum": [*word["enum"], True, False]}),
]
SomeDepots = Annotated[
    list[T],
    WrapValidator(_each_item),
    BeforeValidator(_not_empty),
    Written(lambda many: {**many, "minItems": 1}),
]
Title = Annotated[Name, AfterValidator(_not_blank)]
Lines = Annotated[
    Prose,
    BeforeValidator(_joined),
    Written(lambda text: {**text, "type": ["string", "array"], "items": {"type": "string"}}),
]
OneSeat = Annotated[Any, BeforeValidator(_solitaire_only), Written(lambda _: {"enum": [0, 1]})]
ForSeveral = Annotated[Any, BeforeValidator(_never), Written(lambda _: {"type": "null"})]
