"""The fixtures of the tests in a browser, and the choice of the hosts on which each runs."""

from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.clocked_site import ClockedSite
from tests.browser.desktop import Desktop
from tests.browser.transport import NO_UNASKED_ADVICE
from tests.chromium import launch
from tests.launch import ClockedServer
from tests.static_site import FileHost, built_site

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SCREEN = {"viewport": {"width": 1440, "height": 900}}
DAILY_ON_THE_SITE = {"test_advice", "test_patience"}
SERVER_FIXTURES = {"clocked", "server", "share"}
TIDY_UP = """() => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const window of document.querySelectorAll("decktop-window")) window.dismiss();
  document.getElementById("announcer").replaceChildren();
}"""


def pytest_generate_tests(metafunc):
    """Runs a test on the site too, if it can. Python is slow to start there, so few do daily."""
    fixtures, marker = set(metafunc.fixturenames), metafunc.definition.get_closest_marker
    if "host_name" not in fixtures or fixtures & SERVER_FIXTURES or marker("server_only"):
        return
    is_daily = "used_desktop" in fixtures and metafunc.definition.path.stem in DAILY_ON_THE_SITE
    if is_daily or marker("both_hosts") or metafunc.config.option.thorough:
        metafunc.parametrize("host_name", ["server", "site"])


def _load(browser, place, phone=False, animated=False, advised=False, **options):
    # Drawing every deal in software is slow, so only the tests of motion ask for it.
    options["reduced_motion"] = "no-preference" if animated else "reduce"
    context = browser.new_context(**{**(PHONE if phone else SCREEN), **options})
    if not advised:
        context.add_init_script(NO_UNASKED_ADVICE)
    page = context.new_page()
    if isinstance(place, ClockedSite):
        place.follow(page)
    return Desktop(page, getattr(place, "link", place))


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
    """Opens a host's desktop, or an address. A test fails on any error in the console."""
    desktops, browsers = [], []

    def visit(place, apart=False, **options):
        if apart:
            browsers.append(start_chromium())
        browser = browsers[-1] if apart else chromium
        desktops.append(_load(browser, place, **options))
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
def host_name():
    """For a test that does not run on both."""
    return "server"


@pytest.fixture
def host(host_name, request):
    """The server or the site, with no games yet. Its clock stands still until the test moves it."""
    if host_name == "server":
        yield request.getfixturevalue("clocked")
    else:
        with ClockedSite() as site:
            yield site


@pytest.fixture
def desktop(host, visit):
    return visit(host).enter()


@pytest.fixture
def phone(host, visit):
    return visit(host, phone=True).enter()


@pytest.fixture(scope="module")
def kept_options():
    """How a module's `used_desktop` is opened, as `visit` takes it."""
    return {}


@pytest.fixture(scope="module")
def _kept_desktops(chromium, tmp_path_factory, kept_options):
    @cache
    def keep(host_name):
        data = tmp_path_factory.mktemp("kept") / "data"
        host = stack.enter_context(ClockedSite() if host_name == "site" else ClockedServer(data))
        desktop = _load(chromium, host, **kept_options)
        stack.callback(desktop.page.context.close)
        return desktop.enter()

    with ExitStack() as stack:
        yield keep


@pytest.fixture
def used_desktop(_kept_desktops, host_name):
    """With no window open, but with what the module's other tests have left on its host.

    Loading the page costs more than most tests do. One that changes a setting needs its own.
    """
    desktop = _kept_desktops(host_name)
    yield desktop
    desktop.page.mouse.up()
    desktop.page.evaluate(TIDY_UP)
    desktop.requests.forget()
    errors, desktop.errors = desktop.errors, []
    assert errors == []
