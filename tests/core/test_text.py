import codecs

import pytest

from decktop.core.errors import FileError
from decktop.core.text import MAX_BYTES, decode

TEXT = '{"a": "Café – “x” €"}\n\n// end\n'


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
def test_encodings_and_line_endings(encoding, ending):
    assert decode(TEXT.replace("\n", ending).encode(encoding), "f") == ("f", TEXT, ())


def test_a_doubled_mark_and_a_dos_ending():
    assert decode(codecs.BOM_UTF8 * 2 + b"{}\x1a", "f").content == "{}"


@pytest.mark.parametrize("data", ["é".encode() + b"\xe9", b"\x81", "Пасьянс".encode("cp1251")])
def test_an_unclear_encoding_is_a_warning(data):
    (warning,) = decode(b"\n" + data, "f").warnings
    assert (warning.line, warning.is_warning) == (2, True)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" " * (MAX_BYTES + 1), "1 MiB"),
        (b"PK\x03\x04\0\0", "not a text file"),
        (TEXT.encode("utf-16")[:-1], "f:3:7: error: the file begins as UTF-16"),
        (codecs.BOM_UTF8 + b"\xe9", "damaged"),
    ],
    ids=["large", "binary", "cut", "mixed"],
)
def test_refusals(data, message):
    with pytest.raises(FileError, match=message):
        decode(data, "f")
