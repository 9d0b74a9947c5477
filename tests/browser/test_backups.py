"""File > Back Up and File > Restore."""

from pathlib import Path

from playwright.sync_api import expect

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
    backup = back_up(desktop)
    assert "nothing new" in restore(desktop, backup)
    assert "cut short" in restore(desktop, backup[:-1])
    assert "film.mov: error: this is not a backup" in restore(desktop, bytes(999), "film.mov")
    expect(desktop.fact("Best")).to_contain_text("9 moves")
