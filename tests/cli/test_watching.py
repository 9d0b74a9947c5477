from itertools import islice

from decktop.cli.watching import versions


def test_a_save_counts_once_however_the_editor_makes_it(tmp_path):
    file = tmp_path / "a.cardz"
    looks = versions(file)

    def news(count=4):
        return [version for version in islice(looks, count) if version is not None]

    file.write_bytes(b"one")
    assert news() == [b"one"]
    file.write_bytes(b"")
    assert news() == []
    file.write_bytes(b"tw")
    assert news(1) == []
    file.write_bytes(b"two")
    assert news() == [b"two"]
    file.rename(tmp_path / "a.cardz~")
    assert news() == []
    (tmp_path / "a.cardz~").rename(file)
    assert news() == []
    file.unlink()
    assert ["cannot be read" in str(error) for error in news(99)] == [True]
