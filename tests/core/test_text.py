import codecs

import pytest

from decktop.core.errors import FileError
from decktop.core.text import MAX_BYTES, decode

TEXT = '{"a": "Café – “x” €"}\n\n// end\n'
ENDINGS = ["\n", "\r\n", "\r"]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("ending", ENDINGS)
def test_encodings_and_line_endings(encoding, ending):
    assert decode(TEXT.replace("\n", ending).encode(encoding), "f") == ("f", TEXT)


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(("word", "page"), [("é", "cp1252"), ("Ł", "cp1250"), ("Я", "cp1251")])
def test_a_code_page_is_told_its_line_and_to_be_saved_as_utf8(mark, ending, word, page):
    with pytest.raises(FileError, match=r"f:3:2: error: .* save the file as UTF-8"):
        decode(mark + f'{{{ending}{ending}"{word}"'.encode(page), "f")


def test_a_wide_file_that_is_cut_short_is_told_its_line():
    with pytest.raises(FileError, match="f:3:7: error"):
        decode(TEXT.encode("utf-16")[:-1], "f")


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(FileError, match="1 MiB"):
        decode(b" " * (MAX_BYTES + 1), "f")
