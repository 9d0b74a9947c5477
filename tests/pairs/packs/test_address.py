import pytest

from decktop.pairs.packs.address import refusal, source_of, web_address


@pytest.mark.parametrize(
    "text",
    [
        *("https://a.test/p", "http://localhost", "http://127.0.0.1:81/p", "http://[::1]:81/"),
        *("/packs/a b", "~/packs", "C:\\Packs", "d:/packs", "\\\\library\\packs"),
    ],
)
def test_these_are_tried(text):
    assert refusal(text) is None


@pytest.mark.parametrize(
    "text",
    [
        *("", "packs", "./packs", "~", "~ann/packs", "C:packs", "/a\0b", "/" * 5000),
        *("http://a.test", "http://localhost.a.test", "http://localhost:1@a.test", "/a://b"),
        *("http://127.0.0.10", "HTTPS://a.test", "file:///packs", "bundled:shapes"),
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_these_are_refused(text):
    assert refusal(text)


@pytest.mark.parametrize(
    ("typed", "source"),
    [
        (' "/My Photos" ', "/My Photos"),
        ("“~/My Photos”", "~/My Photos"),
        (r"'/Ann'\''s Photos' ", "/Ann's Photos"),
        (r"/My\ Photos\ \(old\)", "/My Photos (old)"),
        (r"'/odd\ name'", r"/odd\ name"),
        (r"/a\b", r"/a\b"),
        (r'"C:\My Photos\(old)"', r"C:\My Photos\(old)"),
        (r"C:\Photos\(old)", r"C:\Photos\(old)"),
        ("file:///My%20Photos/%C3%89t%C3%A9", "/My Photos/Été"),
        ("file://localhost/Photos", "/Photos"),
        ("file:/Photos", "/Photos"),
        ("file:///C:/Photos", "C:/Photos"),
        ("file://elsewhere/Photos", None),
        ("'https://a.test/p%20q'", "https://a.test/p%20q"),
        ("/100%20", "/100%20"),
        ('""', None),
    ],
)
def test_a_path_is_taken_as_it_is_pasted(typed, source):
    found = source_of(typed)
    assert (None if refusal(found) else found) == source


@pytest.mark.parametrize(
    ("source", "base", "file"),
    [
        ("https://a.test/p", "https://a.test/p/", "pack.json"),
        ("https://a.test/p/", "https://a.test/p/", "pack.json"),
        ("https://a.test/p/big.json", "https://a.test/p/", "big.json"),
        ("https://a.test/p.JSON", "https://a.test/", "p.JSON"),
    ],
)
def test_the_base_and_the_manifest(source, base, file):
    assert web_address(source) == (base, base + file)
