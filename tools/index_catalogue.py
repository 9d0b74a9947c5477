"""Writes the catalogue's index, and the facts for finding relatives. Run it after any change."""

import json
from collections.abc import Mapping
from pathlib import Path

from decktop.patience.library.designs import INDEX, indexed
from decktop.patience.library.relatives import FACTS, catalogue_facts


def write(path: Path, entries: Mapping[str, object]) -> None:
    lines = (f"  {json.dumps(id)}: {json.dumps(entry)}" for id, entry in entries.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8", newline="\n")


if __name__ == "__main__":
    write(INDEX, indexed())
    write(FACTS, catalogue_facts())
