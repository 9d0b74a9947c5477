"""Choosing the computers' levels in Hitotsu."""

from playwright.sync_api import expect

from tests.browser.hitotsu import Table, play_until


def test_levels_are_chosen_shown_and_remembered(desktop, share, clocked):
    desktop.open("hitotsu")
    desktop.page.get_by_label("Seat 2 level").select_option("Easy")
    desktop.page.get_by_label("Seat 4 level").select_option("Expert")
    desktop.button("Deal").click()
    expect(desktop.front.locator(".level")).to_have_text(["Easy", "Classic", "Expert"])
    desktop.button("New Game…").click()
    expect(desktop.page.get_by_label("Seat 4 level")).to_have_value("expert")

    shared = share(clocked, computerMs=0)
    desktop.open("hitotsu-shared", shared.id)
    desktop.button("Add a Computer").click()
    desktop.page.get_by_label("Computer 1 level").select_option("Expert")
    shared.owner.until(lambda _: shared.owner.view["places"][-1]["level"] == "expert")
    assert desktop.serious_axe_findings() == []
    desktop.front.get_by_role("button", name="Deal").click()
    table = Table(desktop.front.locator("hitotsu-table"))
    expect(table.element.locator(".level")).to_have_text(["Expert"])
    play_until(lambda: "Computer 1 plays" in table.news.inner_text(), table)
