"""Playing Pairs with one's own photos."""

from PIL import ExifTags, Image
from playwright.sync_api import expect

from tests.pairs.packs.samples import HEIC, picture, saved

CORNERS = """async (image) => {
  await image.decode();
  const [width, height] = [image.naturalWidth, image.naturalHeight];
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, 1);
  const colour = (x) => [...data.slice(4 * x, 4 * x + 4)].map((level) => Math.round(level / 255));
  return [width, height, colour(0), colour(width - 1)];
}"""
WHITE, RED, CLEAR = [1, 1, 1, 1], [1, 0, 0, 1], [0, 0, 0, 0]


def sideways():
    """As a phone stores a portrait: upright it is white, with a red top right quarter."""
    photo, exif = Image.new("RGB", (1600, 1200), "white"), Image.Exif()
    photo.paste("red", (0, 0, 800, 600))
    exif[ExifTags.Base.Orientation] = 6
    return saved(photo, "JPEG", exif=exif)


def add_photos(desktop, files, name):
    with desktop.page.expect_file_chooser() as picker:
        desktop.button("Add Photos…").click()
    picker.value.set_files([{"name": n, "mimeType": "", "buffer": files[n]} for n in files])
    desktop.page.get_by_label("Name of the pack").fill(name)
    desktop.button("Make Pack").click()


def test_photos_become_an_upright_pack_that_stays_until_it_is_removed(phone):
    page, cards = phone.page, phone.page.locator(".pairs-grid button")
    sticker = Image.new("RGBA", (60, 40))
    sticker.paste("red", (30, 0, 60, 40))
    good = {"tall_oak.jpg": sideways(), "sticker.png": saved(sticker)}
    bad = {"tall_oak 2.jpg": sideways(), "empty.jpg": b"", "notes.jpg": b"text", "x.heic": HEIC}
    phone.button("Pairs").tap()
    add_photos(phone, good | bad, "<b>Garden</b>")
    for words in ("4 files were", "copy of tall_oak.jpg", "is empty", "notes.jpg", "read HEIC"):
        expect(page.get_by_role("dialog")).to_contain_text(words)
    phone.button("OK").tap()
    expect(phone.fact("Pack")).to_have_text("<b>Garden</b>")
    page.reload()
    expect(cards).to_have_count(4)
    seen = {}
    for card in cards.all()[:3]:
        card.tap()
        expect(card).not_to_have_attribute("data-state", "down")
        corners = card.locator("img[src]").evaluate(CORNERS)
        seen[card.get_attribute("aria-label").split(",")[0]] = corners
    assert seen == {"tall oak": [384, 512, WHITE, RED], "sticker": [60, 40, CLEAR, RED]}

    phone.choose("Pairs", "Remove Photos")
    page.get_by_role("menuitem", name="<b>Garden</b>…").click()
    phone.button("Remove").tap()
    phone.choose("Pairs", "Remove Photos")
    expect(page.get_by_role("menuitem", name="You have added no photos")).to_be_visible()


def test_too_few_good_photos_make_no_pack(desktop):
    desktop.button("Pairs").click()
    add_photos(desktop, {"one.png": picture(), "notes.jpg": b"text"}, "Few")
    expect(desktop.page.get_by_role("dialog")).to_contain_text("needs 2 different photos")
    expect(desktop.page.get_by_role("dialog")).to_contain_text("notes.jpg: it is damaged")
    assert desktop.serious_axe_findings() == []
    expect(desktop.fact("Pack")).to_have_text("Shapes")
