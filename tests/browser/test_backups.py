"""File > Back Up and File > Restore."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.test_photos import add_photos
from tests.launch import ClockedServer
from tests.pairs.packs.samples import picture
from tests.playing import TABLES, install_pack, play, save

RELEASE = Path(__file__).parents[1] / "releases/0.1.0/everything.backup"


def back_up(desktop):
    with desktop.page.expect_download() as download:
        desktop.choose("File", "Back Up")
    assert download.value.suggested_filename.endswith(".backup")
    return download.value.path().read_bytes()


def restore(desktop, content, name="mine.backup"):
    """Gives what the player is told."""
    with desktop.page.expect_file_chooser() as picker:
        desktop.choose("File", "Restore…")
    picker.value.set_files({"name": name, "mimeType": "", "buffer": content})
    dialog = desktop.page.get_by_role("dialog")
    told = dialog.inner_text()
    dialog.get_by_role("button", name="OK").click()
    return told


def test_open_windows_follow_a_restore_and_a_bad_file_is_refused(desktop):
    desktop.button("Pairs").click()
    expect(desktop.fact("Best")).to_have_text("none yet")
    told = restore(desktop, RELEASE.read_bytes())
    assert ("It added" in told, "1 pack" in told) == (True, True)
    expect(desktop.fact("Best")).to_contain_text("9 moves")
    desktop.choose("File", "Close Window")  # or its two cards could turn back meanwhile
    backup = back_up(desktop)
    assert "nothing new" in restore(desktop, backup)
    assert "cut short" in restore(desktop, backup[:-1])
    assert "film.mov: error: this is not a backup" in restore(desktop, bytes(999), "film.mov")


def test_everything_goes_from_a_server_to_the_site_and_on_to_another(
    desktop, visit, clocked, site, tmp_path
):
    laptop = desktop
    untouched = [play(clocked.client, game) for game in ("hitotsu", "make24")]
    install_pack(clocked.data)
    laptop.patience("klondike", deal=7)
    laptop.button("Pairs").dispatch_event("click")
    add_photos(laptop, {f"{name}.png": picture(name) for name in ("red", "blue")}, "Inks")
    expect(laptop.fact("Pack")).to_have_text("Inks")

    phone = visit(site, phone=True).enter()
    phone.button("Pairs").tap()
    expect(phone.fact("Pack")).to_have_text("Shapes")
    assert "2 packs and 2 pictures" in restore(phone, back_up(laptop))
    expect(phone.fact("Pack")).to_have_text("Inks")
    phone.page.reload()
    phone.front.locator(".pairs-grid button").first.tap()
    expect(phone.front.locator(".pairs-grid img")).to_have_js_property("naturalWidth", 40)
    phone.follow("game=klondike")
    expect(phone.front.get_by_label("Deal number")).to_have_value("7")
    phone.choose("Game", "Tap the Stock")
    expect(phone.fact("Moves")).to_have_text("1")

    with ClockedServer(tmp_path / "other") as other:
        api = other.client
        added = api.post("backup", content=back_up(phone)).json()["added"]
        assert (added["packs"], added["pictures"]) == (2, 2)
        assert [save(api, each) for each in untouched] == [
            save(clocked.client, each) for each in untouched
        ]
        assert api.get(TABLES["patience"]).json()["view"]["moves"] == 1
