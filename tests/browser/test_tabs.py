"""Two tabs follow one another's settings, and neither undoes what the other has done."""

import pytest
from playwright.sync_api import expect

from tests.waiting import wait_until


@pytest.fixture
def tabs(desktop, visit, clocked):
    return desktop, visit(clocked).enter()


def find(tab, game):
    tab.page.get_by_label("Search games").fill(game)
    expect(tab.front.locator(".detail-head h3")).to_have_text(game)


def test_a_felt_chosen_in_one_tab_shows_in_the_other_which_can_reset_it(tabs):
    first, second = (tab.open_panel() for tab in tabs)
    first.get_by_label("Claret").check()
    expect(second.get_by_label("Claret")).to_be_checked()
    expect(tabs[1].page.locator("html")).to_have_attribute("data-felt", "claret")
    tabs[1].button("Reset to Defaults").click()
    expect(first.get_by_label("Green")).to_be_checked()


@pytest.mark.thorough
def test_stars_recent_games_and_windows_saved_at_the_same_moment_are_all_kept(tabs, clocked):
    for tab, game in zip(tabs, ("Golf", "FreeCell"), strict=True):
        tab.button("Patience").click()
        find(tab, game)
        tab.page.route("**/api/settings/*", lambda _: None)  # held until the route is taken away
        tab.button("Favourite").click()
        tab.button("Play").click()
        expect(tab.window(game)).to_be_visible()
    for tab in tabs:
        tab.page.unroute_all()

    designs = clocked.client.get("designs").json()
    starred = sorted(d["id"] for d in designs if d["title"].split(" (")[0] in ("Golf", "FreeCell"))

    def is_saved():
        tabs[0].page.wait_for_timeout(20)
        saved = clocked.client.get("settings").json()
        windows = [key for kind, key in saved.get("windows", []) if kind == "patience"]
        lists = (windows, saved.get("patience.recent", []))
        has_stars = sorted(saved.get("patience.favourites", [])) == starred
        return has_stars and all(sorted(ids) == ["freecell", "golf"] for ids in lists)

    wait_until(is_saved)
    for tab in tabs:
        tab.button("Close").last.click()
        find(tab, "Golf")
        expect(tab.button("Favourite")).to_have_attribute("aria-pressed", "true")
    tabs[0].button("Favourite").click()
    expect(tabs[1].button("Favourite")).to_have_attribute("aria-pressed", "false")
    wait_until(lambda: len(clocked.client.get("settings").json()["windows"]) == 1)


def test_tabs_catch_up_with_what_each_changed_while_the_server_was_away(visit, server):
    tabs = visit(server.start()).enter(), visit(server).enter()
    panels = [tab.open_panel() for tab in tabs]
    server.kill()
    panels[0].get_by_label("Claret").check()
    panels[1].get_by_label("Bricks").check()
    server.start()
    for panel in panels:
        for choice in ("Claret", "Bricks"):
            expect(panel.get_by_label(choice)).to_be_checked()


def test_a_tab_reads_what_was_saved_while_its_line_was_down(visit, clocked):
    tab, lines = visit(clocked), []

    def mute(line):
        line.connect_to_server().on_message(lambda text: "setting" in text or line.send(text))
        lines.append(line)

    tab.page.route_web_socket("**/desktop/live*", mute)
    tab.page.reload()
    tab.enter().open_panel()
    clocked.client.put("settings/felt", json={"value": "teal"})
    lines[0].close()
    expect(tab.page.locator("html")).to_have_attribute("data-felt", "teal")
