"""The code that the claims are about."""

import hashlib
from pathlib import Path
from types import ModuleType

_PAIRS = Path(__file__).resolve().parent.parent
CORE = _PAIRS / "core.py"
EVIDENCE = _PAIRS / "claims/evidence.json"

_PROVED = ("core.py", "model.py", "messages.py", "containers.py", "../core/random.py")
_SPECIFICATION = ("catalogue", "invariants", "steps", "moves", "stories", "logic")
_PROVER = ("symbols", "formulas", "paths", "twins", "proof", "lint", "search", "verdicts")
HASHED = (*_PROVED, *(f"claims/{name}.py" for name in (*_SPECIFICATION, *_PROVER)))


def source_hash(folder: Path = _PAIRS) -> str:
    """Reading as text makes it the same whichever line endings the checkout has."""
    texts = ((folder / name).read_text(encoding="utf-8") for name in HASHED)
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()


def compiled(source: str) -> ModuleType:
    """A private copy of the core, whose helpers can be swapped while the game keeps its own."""
    module = ModuleType("core")
    exec(compile(source, CORE, "exec"), vars(module))
    return module
