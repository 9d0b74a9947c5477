"""Writes the catalogue's index. Run it after changing a title, a family, aliases or a pack."""

import json

from decktop.patience.library.designs import INDEX, indexed

if __name__ == "__main__":
    lines = (f"  {json.dumps(id)}: {json.dumps(entry)}" for id, entry in indexed().items())
    INDEX.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8", newline="\n")
