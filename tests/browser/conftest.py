import pytest
from playwright.sync_api import sync_playwright

from tests.browser.desktop import Desktop
from tests.chromium import launch
from tests.launch import ClockedServer
from tests.static_site import FileHost, built_site

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SCREEN = {"viewport": {"width": 1440, "height": 900}}
# A table asks these by itself, and each would start a worker and compile a solver.
NO_UNASKED_ADVICE = """{
  const fetchAny = fetch;
  window.fetch = (url, options) => /api.patience.*.(prepare|finish)$/.test(url)
    ? Promise.resolve(Response.json({})) : fetchAny(url, options);
}"""
TIDY_UP = """() => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const window of document.querySelectorAll("decktop-window")) window.dismiss();
  document.getElementById("announcer").replaceChildren();
}"""


def _load(browser, url, phone=False, animated=False, advised=False, **options):
    # Drawing every deal in software is slow, so only the tests of motion ask for it.
    options["reduced_motion"] = "no-preference" if animated else "reduce"
    context = browser.new_context(**{**(PHONE if phone else SCREEN), **options})
    if not advised:
        context.add_init_script(NO_UNASKED_ADVICE)
    return Desktop(context.new_page(), url)


@pytest.fixture(scope="session")
def start_chromium():
    with sync_playwright() as playwright:
        yield lambda: launch(
            playwright, "--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server"
        )


@pytest.fixture(scope="session")
def chromium(start_chromium):
    return start_chromium()


@pytest.fixture
def visit(chromium, start_chromium):
    """Opens a server's desktop, or an address. A test fails on any error in the console."""
    desktops, browsers = [], []

    def visit(place, apart=False, **options):
        if apart:
            browsers.append(start_chromium())
        browser = browsers[-1] if apart else chromium
        desktops.append(_load(browser, getattr(place, "link", place), **options))
        return desktops[-1]

    yield visit
    for desktop in desktops:
        desktop.page.context.close()
    for browser in browsers:
        browser.close()
    assert [error for desktop in desktops for error in desktop.errors] == []


@pytest.fixture
def static_site():
    """The site, which is built once, on a file host of the test's own."""
    with FileHost(built_site()) as host:
        yield host


@pytest.fixture
def desktop(visit, clocked):
    return visit(clocked).enter()


@pytest.fixture
def phone(visit, clocked):
    return visit(clocked, phone=True).enter()


@pytest.fixture(scope="module")
def _kept_desktop(chromium, tmp_path_factory):
    with ClockedServer(tmp_path_factory.mktemp("kept") / "data") as server:
        desktop = _load(chromium, server.link).enter()
        yield desktop
        desktop.page.context.close()


@pytest.fixture
def used_desktop(_kept_desktop):
    """With no window open, but with what the module's other tests have left on its server.

    Loading the page costs more than most tests do. One that changes a setting needs its own.
    """
    yield _kept_desktop
    _kept_desktop.page.mouse.up()
    _kept_desktop.page.evaluate(TIDY_UP)
    errors, _kept_desktop.errors = _kept_desktop.errors, []
    assert errors == []
