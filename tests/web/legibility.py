"""Measures how layouts fit some screens, with the page's own functions under Node.js."""

import json
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any

TABLES = {"360x640": (360, 404), "844x340": (686, 263), "1440x900": (1286, 674)}
"""The size of the felt on each screen."""
FAULTS = ("isCutOff", "hidesIndex", "collides")


def findings(
    layouts: Mapping[str, Any], table: tuple[int, int], is_left_handed: bool = False
) -> dict[str, Any]:
    """Measures each design as `dealt`, and with one `long` column if it has any that grows."""
    size = {"width": table[0], "height": table[1]}
    asked = {"layouts": [*layouts.values()], "size": size, "isLeftHanded": is_left_handed}
    command = ["node", str(Path(__file__).with_suffix(".js"))]
    answer = subprocess.check_output(command, input=json.dumps(asked).encode())
    return dict(zip(layouts, json.loads(answer), strict=True))
