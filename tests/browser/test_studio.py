"""Making a game in the studio."""

import json
import re

import pytest
from playwright.sync_api import expect

from decktop import patience
from tests.browser.desktop import centre
from tests.patience.designs import depot, design, step
from tests.waiting import wait_until

HOME = depot("home", "Foundation", col=3, acceptRule={"seed": "Ace", "buildUp": True})


@pytest.fixture
def desktop(used_desktop):
    yield used_desktop
    used_desktop.reset()
    for listed in used_desktop.api.get("designs").json():
        if listed["yours"]:
            used_desktop.api.delete(f"designs/{listed['id']}")


def text_of(desktop):
    return desktop.front.get_by_role("textbox", name="Design")


def retype(desktop, old, new):
    text_of(desktop).evaluate(
        """(area, old) => {
          const at = area.value.indexOf(old);
          area.focus();
          area.setSelectionRange(at, at + old.length);
        }""",
        old,
    )
    desktop.page.keyboard.insert_text(new)


def after_caret(desktop):
    expect(text_of(desktop)).to_be_focused()
    return text_of(desktop).evaluate("(area) => area.value.slice(area.selectionStart)")


def tab(desktop, name):
    desktop.front.get_by_role("tab", name=name).click()


def test_a_game_is_written_tried_and_saved(desktop):
    page, front = desktop.page, desktop.front
    desktop.choose("File", "Make a Game")
    desktop.button("Begin").click()
    six, lamp = desktop.card("Six of Spades"), desktop.card("Lamp, empty")
    expect(lamp).to_be_visible()
    desktop.settle()
    desktop.drag(centre(six), centre(lamp))
    expect(desktop.message).to_contain_text("by depots[4].acceptRule.when: card.color == Red")

    desktop.button("Try").click()
    expect(front.locator(".answer")).to_have_text("false a condition")
    field = front.get_by_label("Expression")
    field.fill("card.colr")
    field.press("Enter")
    expect(front.locator(".mistake")).to_contain_text('Column 6: a card has no "colr"')
    field.press("ArrowUp")
    field.press("ArrowUp")
    expect(field).to_have_value("card.color == Red")
    desktop.button("Show").click()
    assert after_caret(desktop).startswith('"when": "card.color')

    # A fault is found by its column, in characters, and the last good version plays on.
    retype(desktop, '"card.color == Red"', '/* 🂡 */ "card.color == Blak"')
    tab(desktop, "Faults")
    front.get_by_role("button", name=re.compile('did you mean "Black"')).click()
    assert after_caret(desktop).startswith("Blak")
    expect(front.locator("[data-fault=error] .formula")).to_have_text('"card.color == Blak"')
    expect(desktop.message).to_contain_text("last good version")
    desktop.drag(centre(desktop.card("Three of Hearts")), centre(lamp))
    expect(desktop.fact("Moves")).to_have_text("1")
    assert desktop.serious_axe_findings() == []

    # The game in hand is played again under each new version, as far as it can be.
    retype(desktop, "Blak", "Black")
    expect(desktop.message).to_contain_text("stops before column-2>lamp")
    expect(desktop.fact("Moves")).to_have_text("0")
    retype(desktop, "card.color == Black", "true")
    expect(desktop.fact("Moves")).to_have_text("1")
    desktop.button("Undo").click()
    expect(lamp).to_be_visible()

    retype(desktop, "Lighthouse", "Beacon")
    with page.expect_download() as download:
        desktop.button("Download").click()
    assert download.value.suggested_filename == "beacon.cardz"
    strict = json.loads(download.value.path().read_text("utf-8"))
    assert strict["depots"][4]["acceptRule"]["when"] == "true"
    desktop.button("Save to Your games").click()
    desktop.button("OK").click()
    text_of(desktop).press("Control+s")
    desktop.button("Replace").click()
    desktop.button("Play It").click()
    expect(desktop.window("Beacon")).to_be_visible()
    assert [d["title"] for d in desktop.api.get("designs").json() if d["yours"]] == ["Beacon"]


def test_saving_replaces_the_design_being_edited_and_no_namesake(desktop):
    api, dialog = desktop.api, desktop.page.get_by_role("dialog")
    golf = api.get("designs/golf").json()["text"]
    second, first = (
        api.post("designs", params={"file": file}, content=golf).json()["design"]["id"]
        for file in ("mine (1).cardz", "mine.cardz")
    )
    desktop.open("patience-studio", f"copy:{second}")
    retype(desktop, '"Golf"', '"Putt"')
    expect(desktop.window("Making Putt")).to_be_visible()
    expect(desktop.front.get_by_text("Draft saved")).to_be_visible()
    desktop.page.reload()
    desktop.button("Save to Your games").dblclick()
    expect(dialog).to_contain_text("mine (1).cardz")
    desktop.button("Replace").click()
    desktop.button("OK").click()
    expect(dialog).to_have_count(0)
    with desktop.page.expect_download() as download:
        desktop.button("Download").click()
    assert json.loads(download.value.path().read_bytes())["decktop_id"] == second
    yours = {d["id"]: d["title"] for d in api.get("designs").json() if d["yours"]}
    assert yours == {first: "Golf", second: "Putt"}


def test_a_draft_with_errors_is_neither_playtested_nor_downloaded(desktop):
    desktop.open("patience-studio", "starter")
    expect(desktop.window("Making Lighthouse")).to_be_visible()
    tab(desktop, "Playtest")
    retype(desktop, "== Red", "== Rde")
    expect(desktop.button("Playtest")).to_be_disabled()
    desktop.button("Download").click()
    expect(desktop.page.get_by_role("dialog")).to_contain_text(
        re.compile(r'could not be downloaded.*Line \d+: unknown name "Rde"')
    )


def test_the_faults_of_a_choice_that_is_not_made_are_warnings(desktop):
    desktop.open("patience-studio", "starter")
    size = {"label": "Size", "default": 1, "choices": [1, 2]}
    text = json.dumps(design(HOME, options={"size": size}, maxRedeals={"by": "size", "2": -1}))
    expect(desktop.window("Making Lighthouse")).to_be_visible()
    lost_worker = {"status": 409, "json": {"detail": "The solver could not answer."}}
    desktop.page.route("**/studio/table*", lambda route: route.fulfill(**lost_worker), times=1)
    text_of(desktop).fill(text)
    fault = desktop.front.get_by_role("button", name=re.compile("^Warning .* with size=2: "))
    fault.click()
    assert after_caret(desktop).startswith("-1")
    retype(desktop, "-1", "1")
    expect(fault).to_have_count(0)


@pytest.mark.thorough
def test_drafts_outlast_a_restart_and_a_second_tab(visit, server):
    one = visit(server.start()).enter()
    one.open("patience-studio", "copy:golf")
    area, keys = text_of(one), one.page.keyboard
    expect(one.window("Making Golf")).to_be_visible()
    area.fill("{}")
    for key in ("ArrowLeft", "Enter", "1", "Enter", "Tab", "2"):
        keys.press(key)
    expect(area).to_have_value("{\n  1\n    2\n}")
    keys.press("Control+a")
    keys.press("Shift+Tab")
    expect(area).to_have_value("{\n1\n  2\n}")
    keys.press("Control+z")
    expect(area).to_have_value("{\n  1\n    2\n}")
    keys.press("Escape")
    keys.press("Tab")
    expect(area).not_to_be_focused()

    area.fill("typed at the last moment")
    one.page.reload()
    expect(area).to_have_value("typed at the last moment")
    expect(one.front.get_by_text("Draft saved")).to_be_visible()

    def die_before_answering(route):
        route.fetch()
        server.kill()
        route.abort()

    one.page.route("**/studio/drafts/*", die_before_answering, times=1)
    area.fill("stored, but not confirmed")
    expect(one.front.get_by_role("alert")).to_contain_text("Not saved")
    area.fill("first")
    server.start()
    expect(one.front.get_by_text("Draft saved")).to_be_visible()
    two = visit(server, phone=True)
    expect(two.button("Play").or_(text_of(two))).to_be_visible()
    if two.button("Play").is_visible():
        two.enter()
    expect(text_of(two)).to_have_value("first")
    tab(two, "Table")
    expect(two.front.get_by_text("The table appears when")).to_be_visible()
    tab(two, "Text")
    text_of(two).fill("second")
    with server.api() as api:
        (draft,) = api.get("studio/drafts").json()
        wait_until(lambda: api.get(f"studio/drafts/{draft['id']}").json()["text"] == "second")
    assert two.serious_axe_findings() == []

    area.fill("third")
    expect(one.page.get_by_role("dialog")).to_contain_text("Both texts are kept")
    one.button("OK").click()
    one.button("Drafts").click()
    drafts = one.front.get_by_role("button", name=re.compile("^Golf"))
    expect(drafts).to_have_count(2)
    one.button("Delete Golf").first.click()
    one.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(drafts).to_have_count(1)
    drafts.click()
    expect(text_of(one)).to_have_value("second")


def three_cards(face_up):
    """Won only if they are dealt in order."""
    return design(
        depot("<b &amp;", col=1, acceptRule="none", ejectRule="TopOnly"),
        HOME,
        decks=[{"suits": ["Hearts"], "ranks": ["A", 2, 3]}],
        dealRules=[step("dealGroup", to="<b &amp;", faceDown=3 - face_up, faceUp=face_up)],
        winCondition={"kind": "allCardsIn", "depots": "Foundation"},
    )


@pytest.mark.thorough
def test_a_design_is_playtested_changed_and_stopped(desktop, host_name):
    front = desktop.front
    panel, text = front.locator(".playtest"), front.get_by_role("textbox", name="Design")
    stale = panel.get_by_text("has changed since")
    desktop.choose("File", "Make a Game")
    desktop.button("Begin").click()
    text.fill(json.dumps(three_cards(3)))
    expect(desktop.window("Making Test")).to_be_visible()
    front.get_by_role("tab", name="Playtest").click()
    desktop.button("Playtest").click()
    expect(panel).to_contain_text("Deals 1 to 200", timeout=60_000)
    won = panel.get_by_role("row", name="Won")
    count = re.search(r"(\d+) deals", won.inner_text())[1]
    expect(panel.get_by_role("img")).to_have_attribute("aria-label", f"3 moves: {count} deals")
    expect(panel.get_by_role("row", name="Lost")).to_contain_text(f"{200 - int(count)} deals")
    expect(desktop.page.get_by_role("log")).to_contain_text(f"Of 200 deals, {count} won")
    expect(panel.locator("dt")).to_have_text(["Good play (the solver)", "Aimless play (random)"])
    expect(panel).to_contain_text("A game of luck")
    won.get_by_role("button").click()
    expect(front.get_by_label("Deal number")).to_have_value(won.inner_text().split()[-1])
    expect(stale).to_be_hidden()

    text.fill(json.dumps(three_cards(1)))
    expect(stale).to_be_visible()
    assert desktop.serious_axe_findings() == []
    desktop.button("Playtest").click()
    expect(panel.get_by_role("listitem")).to_contain_text(
        ["Never won.", 'Out of reach. 2 cards can never leave "<b &amp;"']
    )
    expect(panel).to_contain_text("0% to 2% winnable")
    expect(stale).to_be_hidden()

    if host_name == "site":
        return  # its clock stands still in these tests, so it reports only at the end
    text.fill(patience.catalogue()["spider-four-suits"].read_text("utf-8"))
    expect(stale).to_be_visible()
    desktop.button("Playtest").click()
    expect(panel.get_by_role("table")).to_be_visible(timeout=60_000)
    desktop.button("Stop").click()
    expect(panel).to_contain_text(re.compile(r"Stopped after \d+ of 200 deals"))
    expect(desktop.button("Playtest")).to_be_focused()
