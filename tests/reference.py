"""Reference data that is other people's work, and so lives beside the project, not in it."""

from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"

needs_reference = pytest.mark.skipif(
    not SHARED.is_dir(), reason="the reference data in ../shared is absent"
)


def sample_designs() -> list[Path]:
    return sorted(SHARED.glob("patience/designs/*.cardz"))
