import json
import subprocess

from decktop.patience.design.schema import json_schema
from tests.launch import DECKTOP


def test_the_schema_is_printed():
    assert json.loads(subprocess.check_output([*DECKTOP, "schema"])) == json_schema()
