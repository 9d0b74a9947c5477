from pathlib import Path

from tests.surface import surface


def test_the_public_surface_is_as_released():
    """A line may be added, or gain what is optional. Any other change breaks users' programs."""
    assert surface() == Path(__file__).with_name("surface.txt").read_text("utf-8").splitlines()
