"""What only the static site has to do: work offline, update, store, and keep to one tab."""

import json

import pytest
from playwright.sync_api import expect

from decktop.hosts.browser.site.build import build
from decktop.patience.library.publishing import catalogue_with
from decktop.patience.studio import STARTER
from tests.browser.desktop import TIMEOUT_MS
from tests.browser.site_kills import kill_and_check

MODULE = "new URL('{}', document.querySelector('link[rel=icon]').href)"
OPEN_WINDOW = f"async (k) => (await import({MODULE.format('desktop/windows.js')})).openWindow(k)"
IS_INSTALLED = "async () => void (await navigator.serviceWorker.ready)"
HAS_WINDOWS = """() => Object.values(localStorage)[0]?.includes('"windows"')"""
# Lets a test keep Python from starting, and so see what the page does without it.
HOLD_WORKER = """if (location.search === "?hold") window.Worker = class extends Worker {
  #held = [];
  constructor(...all) {
    super(...all);
    let isHeld = true;
    this.addEventListener("message", (event) => {
      if (!isHeld) return;
      event.stopImmediatePropagation();
      this.#held.push(event.data);
    });
    window.release = () => {
      isHeld = false;
      for (const data of this.#held) this.dispatchEvent(new MessageEvent("message", { data }));
    };
  }
}"""
RANDOM_FILES = f"""async () => {{
  const {{ startPython }} = await import({MODULE.format("hosts/browser/python.js")});
  const {{ StoredFolder }} = await import({MODULE.format("hosts/browser/stored-folder.js")});
  const python = await startPython([]);
  python.runPython(`
import random, shutil
from pathlib import Path
chance, data = random.Random(1), Path("/data")
def change():
    one, other = (data / chance.choice(["a", "b", "in/c", "in/d"]) for _ in "12")
    (data / "in").mkdir(parents=True, exist_ok=True)
    one.touch()
    size = chance.choice([0, 1, 16384, 32768, chance.randrange(70000)])
    with one.open("r+b") as file:
        match chance.randrange(7):
            case 0: file.truncate(size)
            case 1: one.replace(other)
            case 2: one.unlink()
            case 3: one.write_bytes(chance.randbytes(size))
            case _: file.seek(size); file.write(chance.randbytes(chance.randrange(20000)))
def take():
    found = sorted((str(p), p.is_file() and hash(p.read_bytes())) for p in data.rglob("*"))
    shutil.rmtree(data)
    return repr(found)
`);
  const [change, take] = ["change", "take"].map((name) => python.globals.get(name));
  const pairs = [];
  const mounted = async () => {{
    const folder = await StoredFolder.open();
    folder.mount(python.FS, () => {{}});
    return folder;
  }};
  for (let round = 0; round < 40; round++) {{
    const folder = await mounted();
    for (let save = 0; save < 3; save++) {{
      for (let n = 0; n <= round % 5; n++) change();
      await folder.save();
    }}
    const left = take();
    await mounted();
    pairs.push([left, take()]);
  }}
  return pairs;
}}"""


@pytest.fixture
def context(chromium):
    context = chromium.new_context(viewport={"width": 1000, "height": 700}, reduced_motion="reduce")
    context.set_default_timeout(TIMEOUT_MS)
    errors = []
    context.on("weberror", lambda error: errors.append(error.error.stack))
    yield context
    context.close()
    assert errors == []


def tab(context, link):
    page = context.new_page()
    page.goto(link)
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def moves(page):
    return page.locator(".front [data-fact=Moves] dd")


def tap_stock(page, count):
    expect(moves(page)).to_have_text(str(count - 1))
    page.keyboard.press("d")
    expect(moves(page)).to_have_text(str(count))


def test_it_installs_plays_offline_and_updates_whole(context, static_site, tmp_path):
    page = tab(context, static_site.link)
    expect(page.get_by_role("status")).to_contain_text("A private window forgets them")
    assert button(page, "Quit").count() == 0
    page.goto(f"{static_site.link}#game=klondike&deal=1")
    tap_stock(page, 1)
    page.evaluate(IS_INSTALLED)
    found = context.new_cdp_session(page).send("Page.getAppManifest")
    assert (found["errors"], json.loads(found["data"])["display"]) == ([], "standalone")

    static_site.is_down = True
    page.close()
    page = tab(context, static_site.link)
    tap_stock(page, 2)
    for game in ("Hitotsu", "Make 24", "Pairs"):
        page.evaluate(OPEN_WINDOW, game.replace(" ", "").lower())
        page.get_by_role("region", name=game, exact=True).get_by_label("Close").click()

    (design := tmp_path / "My Own.cardz").write_bytes(STARTER.read_bytes())
    old, new = static_site.files, build(catalogue_with([design]).files)
    static_site.is_down, static_site.asked = False, []
    update = """async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const next = registration.installing;
      while (next && !["activated", "redundant"].includes(next.state))
        await new Promise((resolve) => next.addEventListener("statechange", resolve));
      return next?.state;
    }"""
    half_uploaded = next(path for path in new if path.endswith(".bin") and path not in old)
    static_site.files = new | {half_uploaded: b"Not here yet"}
    assert page.evaluate(update) == "redundant"
    static_site.files = new
    assert page.evaluate(update) == "activated"
    assert not [path for path in static_site.asked if path.endswith(".bin") and path in old]

    static_site.is_down = True
    its_own = MODULE.format("hosts/browser/jobs-worker.js")  # the open tab keeps its version
    assert page.evaluate(f"async () => (await fetch({its_own})).ok")
    page.reload()
    tap_stock(page, 3)
    page.goto(f"{static_site.link}#game=my-own&deal=5")
    expect(page.locator(".front").get_by_label("Deal number")).to_have_value("5")
    page.wait_for_function("async () => (await caches.keys()).length === 1")


@pytest.mark.thorough
def test_a_return_visit_takes_a_move_before_python_is_ready(context, static_site):
    context.add_init_script(HOLD_WORKER)
    page = tab(context, f"{static_site.link}#game=klondike&deal=1")
    expect(page.locator(".desk-notice")).to_contain_text("A private window forgets them")
    card = page.get_by_label("Two of Clubs", exact=True)
    tap_stock(page, 1)
    page.evaluate(OPEN_WINDOW, "statistics")  # which waits for Python, but must hold nothing up
    page.goto(f"{static_site.link}#game=klondike")
    page.wait_for_function(
        "(text) => Object.values(localStorage)[0]?.includes(text)",
        arg='"windows":[["statistics",""],["patience","klondike"]]',
    )
    page.goto(f"{static_site.link}?hold")
    before = card.bounding_box()
    card.click()
    page.wait_for_function(
        "([card, x]) => card.getBoundingClientRect().x !== x",
        arg=[card.element_handle(), before["x"]],
    )
    expect(moves(page)).to_have_text("1")
    page.evaluate("release()")
    expect(moves(page)).to_have_text("2")
    expect(page.get_by_role("region", name="Statistics")).to_be_visible()
    expect(page.locator(".front")).to_have_attribute("aria-label", "Klondike")
    assert card.bounding_box()["x"] != before["x"]


@pytest.mark.thorough
def test_a_second_tab_offers_to_take_over(context, static_site):
    first = tab(context, f"{static_site.link}#game=klondike&deal=1")
    tap_stock(first, 1)
    second = tab(context, static_site.link)
    expect(second.get_by_text("open in another tab")).to_be_visible()
    tap_stock(first, 2)
    expect(second.locator(".screen")).not_to_have_css("background-image", "none")
    button(second, "Play Here").click()
    expect(first.get_by_text("open in another tab")).to_be_visible()
    tap_stock(second, 3)
    button(first, "Play Here").click()
    tap_stock(first, 4)


@pytest.mark.thorough
def test_a_worker_that_ends_without_a_word_is_noticed(context, static_site):
    page = tab(context, f"{static_site.link}#game=klondike&deal=1")
    tap_stock(page, 1)
    page.wait_for_function(HAS_WINDOWS)
    page.workers[0].evaluate("void setTimeout(() => close())")
    button(page, "Try Again").click()
    tap_stock(page, 2)


@pytest.mark.thorough
def test_over_plain_http_it_says_so_and_an_older_tab_cannot_save(context, static_site):
    link = static_site.link.replace("127.0.0.1", "plain.test")
    first = tab(context, f"{link}#game=klondike&deal=1")
    expect(first.locator(".desk-notice")).to_contain_text("not https")
    tap_stock(first, 1)
    second = tab(context, f"{link}#game=klondike")
    tap_stock(second, 2)
    first.keyboard.press("d")
    expect(first.get_by_text("open in another tab")).to_be_visible()


@pytest.mark.thorough
def test_a_move_that_cannot_be_stored_is_not_confirmed(context, static_site):
    page = tab(context, f"{static_site.link}#game=klondike&deal=1")
    tap_stock(page, 1)
    worker = next(each for each in page.workers if "tables" in each.url)
    worker.evaluate("""() => {
      const { put } = IDBObjectStore.prototype;
      self.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put });
      IDBObjectStore.prototype.put = function (value, key) {
        if (key[1] >= 0) throw new DOMException("", "QuotaExceededError");
        return put.call(this, value, key);
      };
    }""")
    page.keyboard.press("d")
    expect(page.get_by_role("dialog")).to_contain_text("no room left")
    expect(moves(page)).to_have_text("1")
    button(page, "Play Without Saving").click()
    tap_stock(page, 3)
    expect(page.locator(".desk-notice")).to_contain_text("will end with this tab")
    worker.evaluate("makeRoom()")
    tap_stock(page, 4)
    expect(page.locator(".desk-notice")).to_contain_text("being saved again")
    page.evaluate("localStorage.clear()")
    page.reload()
    tap_stock(page, 5)


@pytest.mark.thorough
def test_kills_lose_no_confirmed_move(context, static_site):
    assert kill_and_check(context, static_site.link, kills=2) > 2


def test_the_stored_folder_follows_any_change_to_its_files(context, static_site):
    icon = next(path for path in static_site.files if path.endswith("favicon.svg"))
    static_site.files = static_site.files | {"index.html": f"<link rel=icon href={icon}>".encode()}
    pairs = tab(context, static_site.link).evaluate(RANDOM_FILES)
    assert [left for left, _ in pairs] == [found for _, found in pairs]
    assert len({left for left, _ in pairs}) > 30


@pytest.mark.parametrize("ending", [".bin", "/menus.js", "/screens.js"])
def test_a_missing_file_is_told_of(context, static_site, ending):
    files = static_site.files
    gone = max((path for path in files if path.endswith(ending)), key=lambda path: len(files[path]))
    static_site.files = {path: each for path, each in files.items() if path != gone}
    page = tab(context, static_site.link)
    said = gone if ending == ".bin" else "A file could not be downloaded."
    expect(page.get_by_role("alert")).to_contain_text(said)
    expect(button(page, "Try Again")).to_be_visible()
