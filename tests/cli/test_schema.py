import json

from decktop.patience.design.schema import json_schema
from tests.patience.commands import command_line  # noqa: F401


def test_the_schema_is_printed(decktop):
    assert json.loads(decktop("schema")[1]) == json_schema()
