"""Parses a file into the model: in any letter case, with shorthands, and on past every mistake.

A faulty value is reported and then replaced by its default, or left out of its list, so that the
rest of the design is still checked.
"""

import json
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic.alias_generators import to_camel
from pydantic_core import PydanticCustomError, PydanticUseDefault

from decktop.core.errors import did_you_mean, quoted
from decktop.core.jsonc import KeyPath
from decktop.patience.design.report import Report

Handler = Callable[[Any], Any]

CARDZ_KEYS = (
    "variantAxis", "variantLabel", "variantSelections", "draft", "noTemplate", "visibility",
    "perSeat",
)  # fmt: skip
"""What Cardz writes for its own menus and for several players. None of it bears on a solitaire."""

_UNREMARKED = frozenset(key.lower() for key in CARDZ_KEYS)
_MISSING = object()
_EXPECTED = {
    "bool_type": "true or false",
    "int_type": "a whole number",
    "float_type": "a number",
    "string_type": "text in quotes",
    "list_type": "a list",
    "dict_type": "an object",
    "greater_than": "more than {gt:,g}",
    "greater_than_equal": "at least {ge:,.16g}",
    "less_than_equal": "at most {le:,.16g}",
}


def report_of(info: ValidationInfo) -> Report:
    assert isinstance(info.context, Report)
    return info.context


def already_reported() -> PydanticCustomError:
    return PydanticCustomError("reported", "reported where it was found")


def shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "a list"
    return quoted(value) if isinstance(value, str) else json.dumps(value)


def validate_at(report: Report, path: KeyPath, handler: Handler, raw: Any) -> Any | None:
    """Validates a value, or else reports the reason at `path` and gives None."""
    outer, report.path = report.path, path
    try:
        return handler(raw)
    except ValidationError as error:
        problem = error.errors()[0]
    except ValueError as error:
        report.error(path, str(error))
        return None
    finally:
        report.path = outer
    context = problem.get("ctx", {})
    if problem["type"] in _EXPECTED:
        expected = _EXPECTED[problem["type"]].format(**context)
        report.error(path, f"expected {expected}, but found {shown(problem['input'])}")
    elif problem["type"] == "string_too_long":
        report.error(path, f"longer than the limit of {context['max_length']:,} characters")
    elif problem["type"] in ("too_short", "string_too_short"):
        report.error(path, "this must not be empty")
    elif problem["type"] != "reported":
        report.error(path, str(context.get("error", problem["msg"])))
    return None


class Part(BaseModel):
    """An object in a design file."""

    model_config = ConfigDict(alias_generator=to_camel, frozen=True, defer_build=True)

    stand_ins: ClassVar[dict[str, Any]] = {}
    """Values for faulty keys whose absence would only bring false errors elsewhere."""
    may_be_named: ClassVar[bool] = False
    """Whether `"$name"` may stand for an entry of `rules`."""
    ignored_keys: ClassVar[tuple[str, ...]] = ()

    # Slots, since pydantic's private attributes take longer than all the rest of reading a part.
    __slots__ = ("_keys", "_path")
    if TYPE_CHECKING:
        _path: KeyPath
        _keys: frozenset[str]

    def at(self, *keys: str | int) -> KeyPath:
        return (*self._path, *keys)

    def has(self, key: str) -> bool:
        """Tells whether the file gives this key, be it with a faulty value."""
        return key in self._keys

    @classmethod
    def spell_out(cls, raw: Any) -> Any:
        """Expands a shorthand into the object that it stands for."""
        return raw

    @model_validator(mode="wrap")
    @classmethod
    def _read(cls, raw: Any, handler: Handler, info: ValidationInfo) -> Self:
        report = report_of(info)
        if cls.may_be_named and isinstance(raw, str) and raw.startswith("$"):
            return cls._read_named(raw[1:], handler, report)
        return cls._read_here(raw, handler, report)

    @classmethod
    def _read_named(cls, name: str, handler: Handler, report: Report) -> Self:
        if report.named_rules.get(name) is None:
            advice = did_you_mean(f"${name}", [f"${known}" for known in report.named_rules])
            raise ValueError(f'"rules" has no {quoted(name)}{advice}')
        if (cls, name) not in report.rules_read:
            report.rules_read[cls, name] = validate_at(
                report,
                (*report.root, "rules", name),
                lambda raw: cls._read_here(raw, handler, report),
                report.named_rules[name],
            )
        part: Self | None = report.rules_read[cls, name]
        if part is None:
            raise already_reported()
        return part

    @classmethod
    def _read_here(cls, raw: Any, handler: Handler, report: Report) -> Self:
        given = cls.spell_out(raw)
        if not isinstance(given, dict):
            raise ValueError(f"expected an object, but found {shown(given)}")
        known = cls._known_keys(given, report)
        part: Self = handler(known)
        object.__setattr__(part, "_path", report.path)
        object.__setattr__(part, "_keys", frozenset(known))
        return part

    @classmethod
    def _known_keys(cls, given: dict[str, Any], report: Report) -> dict[str, Any]:
        keys, known = _spellings(cls), dict[str, Any]()
        for spelt, value in given.items():
            key = keys.get(spelt.lower())
            if value is None or spelt.lower() in cls.ignored_keys:
                continue
            if key in known:
                message = "this key is given twice, in two spellings; the earlier one is ignored"
                report.warn((*report.path, spelt), message, at_key=True)
            if key:
                known[key] = value
            elif report.wants_warnings and spelt.lower() not in _UNREMARKED:
                advice = did_you_mean(spelt, keys.values())
                report.warn((*report.path, spelt), f"unknown key, ignored{advice}", at_key=True)
        for key in _required(cls):
            if key not in known:
                report.error(report.path, f'"{key}" is missing')
                known[key] = _MISSING
        return known

    @field_validator("*", mode="wrap")
    @classmethod
    def _recover(cls, raw: Any, handler: Handler, info: ValidationInfo) -> Any:
        report, name = report_of(info), info.field_name or ""
        field = cls.model_fields[name]
        if raw is not _MISSING:
            value = validate_at(report, (*report.path, field.alias or name), handler, raw)
            if value is not None:
                return value
        if name in cls.stand_ins:
            return cls.stand_ins[name]
        raise already_reported() if field.is_required() else PydanticUseDefault()


@cache
def _spellings(model: type[Part]) -> dict[str, str]:
    return {str(field.alias).lower(): str(field.alias) for field in model.model_fields.values()}


@cache
def _required(model: type[Part]) -> list[str]:
    return [str(field.alias) for field in model.model_fields.values() if field.is_required()]


def member(raw: Any, key: str) -> Any:
    """Looks up a raw object's value for a key in any letter case."""
    members = reversed(raw.items()) if isinstance(raw, dict) else ()
    return next((v for k, v in members if k.lower() == key and v is not None), None)
