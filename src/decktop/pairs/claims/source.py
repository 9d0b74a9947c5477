"""The code that the claims are about."""

import hashlib
from pathlib import Path
from types import ModuleType

_PAIRS = Path(__file__).resolve().parent.parent
CORE = _PAIRS / "core.py"
EVIDENCE = _PAIRS / "claims/evidence.json"

_PROVED = ("core.py", "model.py", "messages.py", "containers.py", "../core/random.py")
HASHED = (*_PROVED, *sorted(f"claims/{file.name}" for file in EVIDENCE.parent.glob("*.py")))


def source_hash(folder: Path = _PAIRS) -> str:
    """Hashes the code that the claims are about, as text, so that line endings do not count."""
    texts = ((folder / name).read_text(encoding="utf-8") for name in HASHED)
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()


def compiled(source: str) -> ModuleType:
    """Makes a private copy of the core, whose helpers can be swapped without harm to the game."""
    module = ModuleType("core")
    exec(compile(source, CORE, "exec"), vars(module))
    return module
