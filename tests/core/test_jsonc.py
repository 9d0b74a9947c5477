import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from decktop.core.errors import FileError
from decktop.core.jsonc import MAX_NESTING, MAX_VALUES, Document
from decktop.core.text import Text

SCALARS = st.none() | st.booleans() | st.integers() | st.text(max_size=5)
VALUES = st.recursive(
    SCALARS | st.floats(allow_nan=False, allow_infinity=False),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=8,
)


def parse(text):
    return Document(Text("f", text))


@pytest.mark.slow
@settings(max_examples=50, derandomize=True, database=None, deadline=None)
@given(VALUES, st.booleans())
def test_it_reads_all_json(value, is_ascii):
    assert parse(json.dumps(value, ensure_ascii=is_ascii)).value == value


def test_comments_and_trailing_commas():
    text = '/* a\n*/ {"u": "http://x/*y*/", // b\n "v": [1, /**/ 2,],} //'
    assert parse(text).value == {"u": "http://x/*y*/", "v": [1, 2]}


@pytest.mark.parametrize(
    ("text", "place", "message"),
    [
        (" ", (0, 0), "empty"),
        ('{"a": 1\n "b": 2}', (2, 2), 'expected "," or "}"'),
        ("[1,,]", (1, 4), "expected a value"),
        ("{a: 1}", (1, 2), "key in quotes"),
        ("[“a”]", (1, 2), "straight double quotes"),
        ("[True]", (1, 2), "lower case"),
        ("[Ace]", (1, 2), "goes in quotes"),
        ("[01]", (1, 2), "not a JSON number"),
        ('["a\nb"]', (1, 2), "no closing quote"),
        (r'["a\q"]', (1, 4), "not an escape"),
        (r'["\ud800"]', (1, 2), "half of"),
        ("[1", (1, 3), "ends too soon"),
        ("[1] /*", (1, 5), "never closed"),
        ("```json\n{}\n```", (1, 1), "Markdown fence"),
        ("{} {}", (1, 4), "more text"),
    ],
)
def test_bad_syntax(text, place, message):
    with pytest.raises(FileError) as error:
        parse(text)
    (fault,) = error.value.faults
    assert (fault.line, fault.column) == place
    assert message in fault.message


def test_a_repeated_key_is_a_warning():
    document = parse('{"a": 1,\n"a": 2}')
    assert (document.value, [fault.line for fault in document.warnings]) == ({"a": 2}, [2])


def test_a_fault_finds_a_character_behind_escapes():
    fault = parse('{"A": [0,\n"\\"\\u00e9x"]}').fault(("a", 1), "odd", character=2)
    assert str(fault) == 'f:2:10: error: A[1]: odd\n    "éx\n      ^'


@pytest.mark.parametrize(
    ("text", "most"),
    [(lambda n: "[" * n + "0" + "]" * n, MAX_NESTING), (lambda n: str([0] * (n - 1)), MAX_VALUES)],
)
def test_limits(text, most):
    assert parse(text(most)).value
    with pytest.raises(FileError, match="limit"):
        parse(text(most + 1))
