"""Hitotsu in a page of another origin, from a server or static files, under a strict policy."""

import json
import re
import subprocess
from itertools import product
from pathlib import Path
from urllib.parse import urljoin

import httpx
import pytest
from playwright.sync_api import expect
from pydantic.alias_generators import to_camel

from decktop import hitotsu
from tests.browser.desktop import box
from tests.browser.embedding import (
    FILES_POLICY,
    RECORD_WORDS,
    RUSSIAN,
    SERVER_POLICY,
    keep_open,
    mount,
)
from tests.browser.hitotsu import OLD_SAFARI, Table, play_until
from tests.launch import LOOPBACK_GUESTS, ClockedServer
from tests.static_site import FileHost, built_site

ROOT = Path(__file__).resolve().parents[2]
REACT = """export {createElement, Fragment, StrictMode, useEffect, useRef} from "react";
export {createRoot} from "react-dom/client";"""

on_both = pytest.mark.parametrize("host", ["server", "files"], indirect=True)
# For a test that loads a page of its own, in which Python takes seconds to start.
files_when_thorough = pytest.mark.parametrize(
    "host", ["server", pytest.param("files", marks=pytest.mark.thorough)], indirect=True
)


@pytest.fixture(scope="module")
def pages():
    """The site into whose pages the tables go."""
    bundle = [ROOT / "node_modules/.bin/esbuild", "--bundle", "--format=esm", "--log-level=error"]
    react = subprocess.run(bundle, input=REACT.encode(), cwd=ROOT, capture_output=True, check=True)
    styles = b"button { color: rgb(1, 2, 3) } p { display: none }"
    with FileHost({"react.js": react.stdout, "host.css": styles}) as pages:
        pages.link = pages.link.replace("127.0.0.1", "site.test")
        yield pages


@pytest.fixture(scope="module")
def _server(chromium, pages, tmp_path_factory):
    guests = LOOPBACK_GUESTS._replace(opens_at_start=True, origins=(urljoin(pages.link, "/")[:-1],))
    with ClockedServer(tmp_path_factory.mktemp("embed") / "data", guests) as server:
        base = server.client.get("sharing").json()["urls"][0]
        yield (host := keep_open(chromium, pages, "server.html", base, SERVER_POLICY))
        host.kept.page.context.close()


@pytest.fixture(scope="module")
def _files(chromium, pages):
    with FileHost(built_site()) as site:
        site.headers["Access-Control-Allow-Origin"] = "*"
        host = keep_open(chromium, pages, "files.html", site.link, FILES_POLICY)
        # A table outside the document keeps Python running from one test to the next.
        host.kept.page.evaluate("H.mountHitotsu(document.createElement('div')).ready")
        yield host
        host.kept.page.context.close()


@pytest.fixture
def host(request, chromium):
    """The server, unless the test asks for the files: the table's look is the same on both."""
    return request.getfixturevalue(f"_{getattr(request, 'param', 'server')}")


@pytest.fixture
def page(host):
    yield host.kept.page
    host.kept.page.evaluate("window.table?.destroy(); here.replaceChildren(); here.style = ''")
    errors, host.kept.errors = host.kept.errors, []
    assert errors == []


@pytest.fixture
def own_page(visit, host):
    """For a test that changes the page itself."""
    return visit(host.url).page


def as_the_original_has_it(game):
    fields = {to_camel(key): value for key, value in game._asdict().items()}
    return json.loads(json.dumps({**fields, "moves": list(game.moves)}))


@on_both
def test_a_game_is_played_and_played_again_from_its_seed(page):
    table = mount(
        page, "{players: ['Me', 'It'], seed: 5, computerMs: 0, onMove: (g) => moves.push(g)}"
    )
    game = dealt = hitotsu.start_hitotsu(1, ["Me", "It"], 5, computers=[False, True])
    assert page.evaluate("[table.game(), moves]") == [as_the_original_has_it(dealt), []]
    view = page.evaluate("table.view()")
    assert (view["hand"], view["hands"], "export" in view) == (list(dealt.hands[0]), None, False)
    play_until(table.is_over, table)
    for told in page.evaluate("moves"):
        game = hitotsu.play_hitotsu(game, told["moves"][-1])
        assert told == as_the_original_has_it(game)
    assert game.phase == "over"
    assert page.evaluate("moves.at(-1) === table.game()")
    assert page.evaluate("table.saved()") == hitotsu.encode_hitotsu(game)
    table.button("Play Again").click()
    expect(table.sheet).to_be_hidden()
    assert page.evaluate("table.game()") == as_the_original_has_it(dealt)


@on_both
def test_a_saved_game_goes_on_and_a_bad_one_loses_nothing(page):
    names, rules = ["Ann", "Ben", "Cy"], hitotsu.HITOTSU_PARTY
    game = hitotsu.start_hitotsu(500, names, -7, rules, [False, True, True])
    while game.hand < 4:
        game = hitotsu.play_hitotsu(game, hitotsu.hitotsu_computer(game))
    saved = hitotsu.encode_hitotsu(game)
    table = mount(page, f"{{saved: {json.dumps(saved)}, size: 1, computerMs: 60000}}")
    table.button("Next Hand").click()
    expect(table.cards).to_have_count(5)
    assert page.evaluate("[table.game(), table.saved()]") == [as_the_original_has_it(game), saved]

    bad = saved.replace('"moves":[', '"moves":[{"take":true},')
    reason = page.evaluate("(saved) => table.restart({saved}).catch((e) => e.message)", bad)
    assert "moves[0]" in reason
    expect(table.status).to_have_text(reason)
    assert page.evaluate("table.saved()") == saved

    fresh = page.evaluate("table.restart().then(table.game)")
    assert [fresh[key] for key in ("players", "options", "size", "moves")] == [
        names,
        rules,
        500,
        [],
    ]


@on_both
def test_the_handle_restarts_and_destroys(page):
    before_ready = """{
      const early = H.mountHitotsu(here), given = [early.game(), early.view(), early.saved()];
      early.destroy();
      early.ready.catch((error) => [...given, error.name]);
    }"""
    assert page.evaluate(before_ready) == [None, None, None, "AbortError"]
    table = mount(page, "{seed: 5, size: 200, computerMs: 60000, level: ['easy', 'expert']}")
    players = page.evaluate("table.game().players")
    assert players == ["You", "Computer 1", "Computer 2", "Computer 3"]
    page.evaluate("table.restart({rules: H.HITOTSU_PARTY})")
    expect(table.cards).to_have_count(5)
    view, seed = page.evaluate("[table.view(), table.game().seed]")
    assert (view["size"], view["computerMs"], view["players"]) == (200, 60000, players)
    assert (view["levels"], seed != 5) == ([None, "easy", "expert", "classic"], True)
    page.evaluate("table.destroy()")
    assert page.locator("#here *").count() == 0


@on_both
def test_experts_move(page):
    table = mount(page, "{seed: 5, level: 'expert', computerMs: 0}")
    play_until(lambda: page.evaluate("table.game().moves.length > 20"), table)
    moves, unlike_classic = page.evaluate("table.game().moves"), 0
    game = hitotsu.start_hitotsu(1, list("ABCD"), 5, computers=[False, True, True, True])
    for move in moves:
        if game.to_play:
            assert move == hitotsu.level_move(game, "expert")
            unlike_classic += move != hitotsu.hitotsu_computer(game)
        game = hitotsu.play_hitotsu(game, move)
    assert unlike_classic


def test_the_server_is_told_of_each_table_that_ends(page):
    mount(page, "{}")
    for end in ("table.restart()", "table.destroy()"):
        with page.expect_response(lambda response: response.request.method == "DELETE") as closed:
            page.evaluate(end)
        assert closed.value.status == 204


def test_a_game_goes_on_after_the_server_has_closed_its_table(page, host):
    with page.expect_response("**/embed/hitotsu/tables*") as opened:
        table = mount(page, "{seed: 5, computerMs: 60000}")
    table.button("Draw").click()
    expect(table.news).to_contain_text("You draw")
    saved, hand = page.evaluate("table.saved()"), table.hand()
    httpx.delete(f"{host.base}api/embed/tables/{opened.value.json()['id']}").raise_for_status()
    table.button("Try Again").click()
    assert (table.hand(), page.evaluate("table.saved()")) == (hand, saved)


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ("{size: 7}", "not 7"),
        ("{level: 'hard'}", "not hard"),
        ("{players: ['A']}", "not 1"),
        ("{players: Array(9).fill('A')}", "not 9"),
        ("{onmove() {}}", 'no option "onmove"'),
        ("{rules: {jumpin: true}}", 'no rule "jumpin"'),
    ],
)
def test_a_bad_option_throws_at_once(page, options, named):
    thrown = page.evaluate(f"try {{ H.mountHitotsu(here, {options}) }} catch (e) {{ `${{e}}` }}")
    assert (named in thrown, page.locator("#here *").count()) == (True, 0)


@on_both
def test_bad_rules_reject_ready_and_the_table_says_why(page):
    reason = page.evaluate(
        "(window.table = H.mountHitotsu(here, {rules: {deal: 6}})).ready.catch((e) => e.message)"
    )
    assert "deal must be 7 or 5" in reason
    expect(page.get_by_role("alert")).to_have_text(reason)


@on_both
def test_a_saved_game_that_does_not_read_gives_way_to_a_new_one(page):
    page.evaluate("(window.table = H.mountHitotsu(here, {saved: '{}'})).ready.catch(() => {})")
    table = Table(page.locator("hitotsu-table"))
    table.button("Play Again").click()
    expect(table.cards).to_have_count(7)


@pytest.mark.parametrize(
    ("host", "rest"),
    [("files", "{}"), ("server", "{...H.HITOTSU_STRINGS, inPlay: 'я'}")],
    indirect=["host"],
)
def test_the_originals_strings_leave_no_english(page, rest):
    page.evaluate(RECORD_WORDS)
    options = "seed: 3, size: 200, level: 'easy', rules: H.HITOTSU_PARTY, computerMs: 0"
    table = mount(page, f"{{{options}, strings: {{...{rest}, ...{RUSSIAN}}}}}")
    table.element.locator(".hand button[aria-disabled=true]").first.dispatch_event("click")
    play_until(lambda: page.evaluate("table.view().round > 0"), table)
    words = page.evaluate("stopRecording()")
    assert [text for text in words if re.search("[A-Za-z]", text)] == []
    assert {"↻", "→", "★"} <= set(words)
    assert any(re.fullmatch(r"✕ [кжзс] \S+", text) for text in words)


@files_when_thorough
def test_the_table_is_in_the_visitors_language_unless_the_page_gives_strings(visit, host):
    page = visit(host.url, locale="de").page
    page.wait_for_function("() => window.H")
    refuse = """table.restart({saved: table.saved().replace("[false,", "[true,")})
      .catch((error) => error.message)"""
    table = mount(page, "{seed: 5, computerMs: 60000}")
    expect(table.button("Ziehen")).to_be_visible()
    expect(table.element).to_have_attribute("lang", "de")
    assert page.evaluate("[table.game().players[0], H.HITOTSU_STRINGS.keep]") == ["You", "Keep"]
    assert page.evaluate(refuse).startswith("Der erste Platz")
    page.evaluate("table.restart({seed: 5, strings: {draw: 'Take one'}})")
    expect(table.button("Take one")).to_be_visible()
    expect(table.status).to_contain_text("Your turn.")
    assert page.evaluate(refuse).startswith("The first seat")


def test_words_and_theme_are_the_pages_and_its_styles_stay_apart(page):
    theme = "{'--ht-surface': 'rgb(9, 8, 7)', '--ht-card': '60px'}"
    strings = "{draw: '<Piocher>', you: 'Moi', cards: undefined}"
    table = mount(page, f"{{seed: 5, theme: {theme}, strings: {strings}}}")
    expect(table.button("<Piocher>")).to_have_css("background-color", "rgb(9, 8, 7)")
    expect(table.element.locator(".card").first).to_have_css("width", "60px")
    expect(table.element.locator(".near")).to_contain_text("Moi")
    expect(table.status).to_be_visible()
    expect(page.get_by_text("The host's")).to_have_css("color", "rgb(1, 2, 3)")
    assert page.evaluate("document.styleSheets.length + document.adoptedStyleSheets.length") == 1


@pytest.mark.parametrize(
    ("style", "height"),
    [
        ("width: 340px", 560),
        ("width: 340px; display: grid; white-space: nowrap", 560),
        ("width: 340px; display: flex; flex-direction: column; align-items: center", 560),
        ("width: 844px; height: 290px", 290),
    ],
)
def test_the_table_fits_its_element(page, style, height):
    page.evaluate("(style) => { here.style.cssText = style }", style)
    table = mount(page, "{seed: 5, computerMs: 60000}")
    room = box(page.locator("#here"))
    assert box(table.element.locator(".table")) == {**room, "height": height}
    for part in table.element.locator(".name, .stock, .pile, .hand button, .action").all():
        left, top, width, tall = box(part).values()
        assert room["x"] <= left <= left + width <= room["x"] + room["width"]
        assert room["y"] <= top <= top + tall <= room["y"] + height


@pytest.mark.parametrize("seats", [2, 4, 8])
def test_a_small_table_shows_every_player(page, seats):
    players = ["You", *(f"Computer {n}" for n in range(1, seats))]
    table = mount(page, f"{{seed: 5, size: 500, level: 'expert', players: {players}}}")
    for width, height in product((320, 360, 430), (360, 419, 420, 479, 480, 560, 599, 600)):
        page.evaluate(f"here.style.cssText = 'width: {width}px; height: {height}px'")
        page.evaluate("new Promise((go) => requestAnimationFrame(() => setTimeout(go)))")
        assert table.cut_off() == [], (width, height)


def test_a_browser_that_is_too_old_is_told_so_and_opens_no_table(own_page):
    page = own_page
    page.add_init_script(OLD_SAFARI)
    page.reload()
    reason = page.evaluate("(window.table = H.mountHitotsu(here)).ready.catch((e) => e.message)")
    assert "iOS 16.4" in reason
    expect(page.get_by_role("alert")).to_have_text(reason)
    expect(page.get_by_role("alert")).to_be_visible()
    page.evaluate("table.destroy()")
    assert page.locator("#here *").count() == 0


def test_a_socket_that_will_not_open_rejects_ready(own_page):
    page = own_page
    page.route_web_socket(re.compile("live"), lambda route: route.close())
    page.reload()
    reason = page.evaluate("H.mountHitotsu(here).ready.catch((e) => e.message)")
    assert "WebSocket" in reason
    expect(page.get_by_role("alert")).to_have_text(reason)


def test_a_second_copy_of_the_table_can_be_loaded(page):
    make = """async () => {
      const { imports } = JSON.parse(document.querySelector("[type=importmap]").text);
      const path = "../games/hitotsu/table/hitotsu-table.js?copy";
      const copy = await import(new URL(path, imports.hitotsu));
      return new copy.HitotsuTable().localName;
    }"""
    assert page.evaluate(make) == "hitotsu-table-2"


@on_both
def test_rules_and_drawing_are_pythons(page):
    found = page.evaluate(
        "[H.HITOTSU_CLASSIC, H.HITOTSU_PARTY, H.hitotsuCardSvg('WF0', {called: 'G'})]"
    )
    assert found[:2] == [hitotsu.HITOTSU_CLASSIC, hitotsu.HITOTSU_PARTY]
    assert found[2] == hitotsu.hitotsu_card_svg("WF0", {"called": "G"})


@on_both
def test_the_types_declare_what_the_module_exports(page, host):
    assert 'from "./hitotsu.js"' in httpx.get(f"{host.base}embed/react.d.ts").text
    declared = httpx.get(f"{host.base}embed/hitotsu.d.ts").text
    names = re.findall(r"^export (?:const|function) (\w+)", declared, re.M)
    assert sorted(names) == page.evaluate("Object.keys(H).sort()")


@files_when_thorough
def test_react_mounts_one_table_in_strict_mode_and_takes_it_away(own_page):
    page = own_page
    opened = []
    page.on("websocket", opened.append)
    page.on("worker", opened.append)
    page.evaluate(
        """async () => {
          const [R, C] = await Promise.all([import("react"), import("hitotsu/react")]);
          [window.root, window.seen, window.handles] = [R.createRoot(here), [], []];
          window.render = (label) => root.render(R.createElement(R.StrictMode, null,
            R.createElement(C.HitotsuCardImage, {card: "WW0", called: "R", width: 80, id: "card"}),
            R.createElement(C.HitotsuTable, {id: "table", seed: 5, computerMs: 60000, title: label,
              onReady: (handle) => handles.push(handle), onMove: () => seen.push(label)})));
          render("first");
        }"""
    )
    table = Table(page.locator("#table > hitotsu-table"))
    table.hand()
    page.evaluate("render('second')")
    expect(page.locator("#table")).to_have_attribute("title", "second")
    table.button("Draw").click()
    expect(table.news).to_contain_text("You draw")
    assert page.evaluate("[seen, handles.map((handle) => handle.game().moves.length)]") == [
        ["second"],
        [1],
    ]
    expect(page.locator("#card[aria-hidden=true] > *")).to_have_count(
        len(hitotsu.hitotsu_card_shapes("WW0", "R"))
    )
    with opened[0].expect_event("close"):
        page.evaluate("root.unmount()")
    assert (len(opened), page.locator("#here *").count()) == (1, 0)


def test_a_site_that_is_not_allowed_gets_no_module(visit, host):
    stranger = visit(host.url.replace("site.test", "other.test"))
    assert stranger.page.evaluate("window.H") is None
    assert "CORS" in stranger.errors[0]
    stranger.errors.clear()
