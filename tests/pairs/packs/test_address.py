import pytest

from decktop.pairs.packs.address import refusal, web_address


@pytest.mark.parametrize(
    "text",
    [
        *("https://a.test/p", "http://localhost", "http://127.0.0.1:81/p", "http://[::1]:81/"),
        *("/packs/a b", "~/packs", "C:\\Packs", "d:/packs", "\\\\shelf\\packs"),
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
    ("source", "base", "file"),
    [
        ("https://a.test/p", "https://a.test/p/", "pack.json"),
        ("https://a.test/p/", "https://a.test/p/", "pack.json"),
        ("https://a.test/p/big.json", "https://a.test/p/", "big.json"),
        ("https://a.test/p.JSON", "https://a.test/p.JSON/", "pack.json"),
    ],
)
def test_the_base_and_the_manifest(source, base, file):
    assert web_address(source) == (base, base + file)
