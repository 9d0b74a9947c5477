"""The JSON Schema of a design file, for editors.

Pydantic gives the shape of each model. This adds what `parsing.py` allows besides: shorthands,
`null`, and any letter case. An editor offers the usual spellings, and patterns let the others pass.
"""

import re
from collections.abc import Iterable

from decktop.patience.design import model, option_parts
from decktop.patience.design.descriptions import DESCRIPTIONS, STEP_DESCRIPTIONS
from decktop.patience.design.fields import RANKS, Schema
from decktop.patience.design.options import NAME
from decktop.patience.design.parsing import CARDZ_KEYS, Part

_KINDS = {step: kind for kind, step in model.STEPS.items()}


def json_schema() -> Schema:
    """Builds the schema, in draft 2020-12. It refuses unknown keys, and reads no expression."""
    root = model.DesignFile.model_json_schema()
    shapes = {"DesignFile": root, **root.pop("$defs")}
    keys = root["properties"]
    keys["rules"]["additionalProperties"] = {"anyOf": [_ref("AcceptRule"), _ref("EjectRule")]}
    keys["values"]["propertyNames"] = {"pattern": _any_case([*RANKS, "joker"])}
    declarations = option_parts.Declarations.model_json_schema()
    keys |= declarations["properties"]
    parts = {name: _part(getattr(model, name), shape) for name, shape in shapes.items()}
    for name, shape in declarations["$defs"].items():
        parts[name] = _part(getattr(option_parts, name), shape)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A .cardz design",
        "if": {"allOf": [_has("setup"), {"not": _has("depots")}]},
        "then": {"patternProperties": {_any_case(["setup"]): _ref("DesignFile")}},
        "else": _ref("DesignFile"),
        "$defs": {**parts, "Step": _step(), "ByOption": _by_option()},
    }


def _part(part: type[Part], shape: Schema) -> Schema:
    keys = {
        key: {"description": _description(part, key), **_key(part, key, value)}
        for key, value in shape["properties"].items()
    }
    for key in part.ignored_keys:
        keys[key] = {"description": STEP_DESCRIPTIONS.get(_KINDS.get(part, ""), "Ignored.")}
    demands = [_has(key) for key in shape.get("required", ())]
    if part is model.Condition:
        demands += [_for_kind(kind, _has(key)) for kind, key in model.CONDITION_NEEDS.items()]
    pointer = f"{part.__name__}/properties"
    spelt_out = {
        "type": "object",
        "properties": keys,
        "patternProperties": {
            **{_other_case(key): _ref(f"{pointer}/{key}") for key in keys},
            _any_case(CARDZ_KEYS): True,
        },
        "additionalProperties": False,
        **({"allOf": demands} if demands else {}),
    }
    if (shorthand := _shorthand(part, shape["properties"])) is None:
        return spelt_out
    del spelt_out["type"]  # its other keywords say nothing of what is not an object
    return {**spelt_out, "if": {"type": "object"}, "else": _value(shorthand)}


def _key(part: type[Part], key: str, shape: Schema) -> Schema:
    """Describes a key's value, for which an option may stand, unless it declares the options."""
    value = _or_null(_value(shape))
    if part.__module__ == option_parts.__name__ or key in option_parts.KEYS:
        return value
    return {"if": _ref("ByOption"), "else": value}


def _by_option() -> Schema:
    by = {"description": "The option whose choice picks one of the other keys.", "type": "string"}
    return {
        "type": ["string", "object"],
        "pattern": rf"\{{{NAME}[?}}]",
        "properties": {"by": by},
        "required": ["by"],
    }


def _shorthand(part: type[Part], keys: Schema) -> Schema | None:
    """Describes what may stand for the object, as in the model's `spell_out`."""
    forms: list[Schema]
    match part:
        case model.Pattern:
            forms = [keys["ofType"], {"type": "array", "items": {"type": "string"}}]
        case model.Unit:
            forms = [keys["kind"]]
        case model.EjectRule:
            forms = [keys["gate"]]
        case model.AcceptRule:
            forms = [{"enum": list(model.ACCEPT_WORDS)}]
        case model.StateEntry:
            forms = [keys["start"]]
        case model.Property:
            forms = [keys["value"]]
        case _:
            return None
    named = {"description": 'An entry of "rules".', "type": "string", "pattern": r"^\$"}
    return {"anyOf": [*forms, named] if part.may_be_named else forms}


def _step() -> Schema:
    kind = {"description": "What the step does.", **_value({"enum": list(model.STEPS)})}
    by_kind = (_for_kind(name, _ref(step.__name__)) for name, step in model.STEPS.items())
    return {
        "type": "object",
        "properties": {"kind": kind},
        "patternProperties": {_other_case("kind"): _ref("Step/properties/kind")},
        "allOf": [_has("kind"), *by_kind],
    }


def _value(shape: Schema) -> Schema:
    """Strips null, and pydantic's titles and defaults, which are of the values as read."""
    value = {key: each for key, each in shape.items() if key not in ("title", "default")}
    if "items" in value:
        value["items"] = {"if": _ref("ByOption"), "else": _value(value["items"])}
    if isinstance(entry := value.get("additionalProperties"), dict):
        value["additionalProperties"] = {"if": _ref("ByOption"), "else": _or_null(_value(entry))}
    if forms := value.pop("anyOf", None):
        if forms == [_ref(step.__name__) for step in model.STEPS.values()]:
            return _ref("Step")
        forms = [_value(form) for form in forms if form != {"type": "null"}]
        return {**value, **forms[0]} if len(forms) == 1 else {**value, "anyOf": forms}
    if words := [word for word in value.get("enum", ()) if isinstance(word, str)]:
        in_any_case = {"type": "string", "pattern": _any_case(words)}
        return {"anyOf": [{"enum": list(value["enum"])}, in_any_case]}
    return value


def _or_null(value: Schema) -> Schema:
    """Allows null too, but not as one more of `anyOf`, which would blur an editor's messages."""
    if kinds := value.get("type"):
        kinds = [kinds] if isinstance(kinds, str) else kinds
        return {**value, "type": list(dict.fromkeys([*kinds, "null"]))}
    return {"if": {"type": "null"}, "else": value}


def _description(part: type[Part], key: str) -> str:
    owners = (DESCRIPTIONS.get(each.__name__, {}) for each in part.__mro__)
    return next(keys[key] for keys in owners if key in keys)


def _has(key: str) -> Schema:
    """Requires a key, in any letter case."""
    return {
        "if": {"propertyNames": {"not": {"pattern": _any_case([key])}}},
        "then": {"required": [key]},
    }


def _for_kind(kind: str, then: Schema) -> Schema:
    is_kind = {"patternProperties": {_any_case(["kind"]): {"pattern": _any_case([kind])}}}
    return {"if": {**is_kind, **_has("kind")}, "then": then}


def _any_case(words: Iterable[str]) -> str:
    """Makes a pattern for words in any letter case, since JSON Schema's have no flags."""

    def spelt(word: str) -> str:
        return "".join(f"[{c.upper()}{c.lower()}]" if c.isalpha() else f"[{c}]" for c in word)

    return f"^({'|'.join(map(spelt, words))})$"


def _other_case(key: str) -> str:
    """Matches a key's other spellings only, or a value would be checked twice at each level."""
    return f"^(?!{re.escape(key)}$){_any_case([key]).removeprefix('^')}"


def _ref(pointer: str) -> Schema:
    return {"$ref": f"#/$defs/{pointer}"}
