import json
import re
import shutil
import subprocess
from importlib.resources import files
from xml.etree.ElementTree import fromstring

import pytest

from decktop.hitotsu import (
    HITOTSU_COLOUR_LOOK,
    HITOTSU_COLOURS,
    HITOTSU_DECK,
    hitotsu_card_shapes,
    hitotsu_card_svg,
    hitotsu_points,
    hitotsu_shape_svg,
    hitotsu_words,
)
from decktop.hitotsu.art.script import cards_module

MARKUP = '<b a="1">Tom & 一つ</b>'
TEXT = {
    "kind": "text",
    "x": 50.0,
    "y": 7.5,
    "text": MARKUP,
    "fontSize": 12,
    "fontFamily": '"Noto Serif", serif',
    "fill": "#000",
}
DESIGNS = [
    (None, None),
    *((card, None) for card in HITOTSU_DECK if card.endswith("0")),
    *((card, colour) for card in ("WW0", "WF0") for colour in HITOTSU_COLOURS),
]


def test_every_design_is_a_small_svg_that_needs_no_font():
    for card, called in DESIGNS:
        svg = fromstring(hitotsu_card_svg(card, called=called))
        assert svg.tag == "{http://www.w3.org/2000/svg}svg"
        assert svg.get("viewBox") == "0 0 100 140"
        assert {part.tag.partition("}")[2] for part in svg} <= {"rect", "circle", "path"}
        assert len(svg) == len(hitotsu_card_shapes(card, called)) <= 20


def test_designs_differ_without_their_colours():
    drawings = [hitotsu_card_svg(card, called=called) for card, called in DESIGNS]
    assert len({re.sub(r"#\w{6}", "", svg) for svg in drawings}) == 1 + 54 + 8


@pytest.mark.parametrize(
    ("width", "size"), [(100.0, ("100", "140")), (41, ("41", "57")), (17.5, ("17.5", "25"))]
)
def test_the_height_is_rounded_half_up(width, size):
    svg = fromstring(hitotsu_card_svg("R70", width=width))
    assert (svg.get("width"), svg.get("height")) == size


def test_a_title_names_the_picture_and_without_one_it_is_hidden():
    aria = ("role", "aria-label", "aria-hidden")
    titled, plain = (fromstring(hitotsu_card_svg("R70", title=title)) for title in (MARKUP, None))
    assert [titled.get(name) for name in aria] == ["img", MARKUP, None]
    assert [plain.get(name) for name in aria] == [None, None, "true"]


def test_options_may_be_a_mapping():
    options = {"width": 60, "called": "G", "title": "wild"}
    assert hitotsu_card_svg("WW0", options) == hitotsu_card_svg("WW0", **options)


def test_a_text_shape_stays_text():
    text = fromstring(hitotsu_shape_svg(TEXT))
    assert (text.text, text.get("font-family")) == (MARKUP, TEXT["fontFamily"])
    assert text.get("text-anchor") == "middle"


def test_a_caller_cannot_change_the_design():
    before = hitotsu_card_svg("WW0", called="R")
    for shape in hitotsu_card_shapes("WW0", "R"):
        shape["fill"] = "pink"
    with pytest.raises(TypeError):
        HITOTSU_COLOUR_LOOK["R"]["fill"] = "pink"
    assert hitotsu_card_svg("WW0", called="R") == before


@pytest.mark.parametrize(
    ("card", "options", "message"),
    [
        ("R01", {}, "'R01' is not a Hitotsu card"),
        ("WW0", {"called": "W"}, "colour must be R, Y, G or B, not 'W'"),
        ("R70", {"width": 0}, "width must be a number above zero, not 0"),
        ("R70", {"width": "80"}, "width must be a number above zero, not '80'"),
    ],
)
def test_bad_input_is_named(card, options, message):
    with pytest.raises(ValueError, match=message):
        hitotsu_card_svg(card, options)


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_the_page_draws_what_python_draws(tmp_path):
    calls = [[card, {}] for card in (None, *HITOTSU_DECK)] + [
        [card, {"called": called, "width": 17.5, "title": MARKUP}] for card, called in DESIGNS
    ]
    sources = {
        "package.json": '{"type": "module"}',
        "cards.js": cards_module(),
        "drawing.js": (files("decktop") / "web/games/hitotsu/table/drawing.js").read_text("utf-8"),
        "main.js": f"""
            import * as page from "./drawing.js";
            const deck = {json.dumps(HITOTSU_DECK)};
            console.log(JSON.stringify([
              {json.dumps(calls)}.map((call) => page.hitotsuCardSvg(...call)),
              deck.map((card) => [page.hitotsuWords(card), page.hitotsuPoints(card)]),
              page.hitotsuShapeSvg({json.dumps(TEXT)}),
            ]));
        """,
    }
    for name, source in sources.items():
        (tmp_path / name).write_text(source, "utf-8")
    cards, facts, text = json.loads(subprocess.check_output(["node", "main.js"], cwd=tmp_path))
    assert cards == [hitotsu_card_svg(*call) for call in calls]
    assert facts == [[hitotsu_words(card), hitotsu_points(card)] for card in HITOTSU_DECK]
    assert text == hitotsu_shape_svg(TEXT)
