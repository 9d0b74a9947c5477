import pytest

from decktop.core import canvas, fonts


@pytest.mark.parametrize("pair", ["ЖЯ", "ゴコ", "ée"])
def test_letters_that_pillows_font_lacks_come_from_the_machines(pair):
    if not all(map(fonts.file_with, pair)):
        pytest.skip("this machine has no font with them")
    first, second = (canvas.on_felt(letter, []).tobytes() for letter in pair)
    assert first != second
