import pytest

from tests.pairs.packs.samples import effects_in


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def effects(tmp_path):
    return effects_in(tmp_path / "data")
