"""The fixtures of the tests in a browser, and the choice of the hosts on which each runs."""

from collections import defaultdict
from contextlib import ExitStack, contextmanager
from functools import cache, partial

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.clocked_site import ClockedSite
from tests.browser.desktop import Desktop
from tests.browser.kept_page import KeptPage
from tests.browser.transport import NO_UNASKED_ADVICE
from tests.browser.unmarked import MADE_UP
from tests.chromium import launch
from tests.static_site import FileHost, built_site

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SCREEN = {"viewport": {"width": 1440, "height": 900}}
DAILY_ON_THE_SITE = {"test_advice", "test_patience"}
SERVER_FIXTURES = {"clocked", "server", "share"}
KEPT_PAGES = {
    "own_desktop": {},
    "phone": {"phone": True},
    "animated_desktop": {"animated": True},
    "reader": {"locale": MADE_UP},
}
"""The fixtures whose page goes on from test to test, and how each is opened."""

_spare_pages: dict[str, list[KeptPage]] = defaultdict(list)


def pytest_generate_tests(metafunc):
    """Runs a test on the site too, if it can. Python is slow to start there, so few do daily."""
    fixtures, marker = set(metafunc.fixturenames), metafunc.definition.get_closest_marker
    if "host_name" not in fixtures or fixtures & SERVER_FIXTURES or marker("server_only"):
        return
    is_daily = "used_desktop" in fixtures and metafunc.definition.path.stem in DAILY_ON_THE_SITE
    if is_daily or marker("both_hosts") or metafunc.config.option.thorough:
        metafunc.parametrize("host_name", ["server", "site"])


@pytest.hookimpl(trylast=True)
def pytest_runtest_teardown(item, nextitem):
    if nextitem and nextitem.path.parent != item.path.parent:
        _close_spare_pages()


def _close_spare_pages():
    while _spare_pages:
        for kept in _spare_pages.popitem()[1]:
            kept.close()


@contextmanager
def _kept_page(session, browser, data, options):
    """Lends a page that is past the start screen, at a new server. A failure spoils it."""
    failures = session.testsfailed
    spare = _spare_pages[repr(options)]
    kept = spare.pop() if spare else KeptPage(partial(_load, browser, **options))
    try:
        kept.arrive(data)
        yield kept
        if session.testsfailed == failures:
            kept.leave()
    finally:
        spare.append(kept)


@contextmanager
def _tidied(desktop):
    """Fails on any error in the console, as `visit` does."""
    size = desktop.page.viewport_size
    yield desktop
    desktop.tidy_up(size)
    errors, desktop.errors = desktop.errors, []
    assert errors == []


def _kept_options(request):
    """How the test's kept page is opened, or None if it has none."""
    if "screen" in request.fixturenames:
        return KEPT_PAGES[request.node.callspec.params["screen"]]
    return next((KEPT_PAGES[name] for name in request.fixturenames if name in KEPT_PAGES), None)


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
    yield start_chromium()
    _close_spare_pages()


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
def site():
    with ClockedSite() as site:
        yield site


@pytest.fixture
def host_name():
    """For a test that does not run on both."""
    return "server"


@pytest.fixture
def _own_page(request, chromium, tmp_path):
    with _kept_page(request.session, chromium, tmp_path / "kept", _kept_options(request)) as kept:
        yield kept


@pytest.fixture
def clocked(request):
    """The server at which the test's kept page is, if it has one."""
    if _kept_options(request) is None:
        return request.getfixturevalue("clocked")
    return request.getfixturevalue("_own_page").server


@pytest.fixture
def host(host_name, request):
    """The server or the site, with no games yet. Its clock stands still until the test moves it."""
    return request.getfixturevalue("clocked" if host_name == "server" else "site")


@pytest.fixture
def _entered(request, host, visit):
    if isinstance(host, ClockedSite):
        yield visit(host, **_kept_options(request)).enter()
    else:
        with _tidied(request.getfixturevalue("_own_page").desktop) as desktop:
            yield desktop


@pytest.fixture
def own_desktop(_entered):
    """On a host of its own. A test that changes the page for good must `visit` instead."""
    return _entered


@pytest.fixture
def phone(_entered):
    return _entered


@pytest.fixture
def animated_desktop(_entered):
    return _entered


@pytest.fixture
def reader(_entered):
    """In the made-up language."""
    return _entered


@pytest.fixture
def screen(_entered):
    """Whichever of those the test's parameter names."""
    return _entered


@pytest.fixture
def desktop(own_desktop):
    """A module may make this its `used_desktop`."""
    return own_desktop


@pytest.fixture(scope="module")
def kept_options():
    """How a module's `used_desktop` is opened, as `visit` takes it."""
    return {}


@pytest.fixture(scope="module")
def _used_desktops(request, chromium, tmp_path_factory, kept_options):
    @cache
    def keep(host_name):
        if host_name == "server":
            data = tmp_path_factory.mktemp("kept") / "data"
            kept = _kept_page(request.session, chromium, data, kept_options)
            return stack.enter_context(kept).desktop
        desktop = _load(chromium, stack.enter_context(ClockedSite()), **kept_options)
        stack.callback(desktop.page.context.close)
        return desktop.enter()

    with ExitStack() as stack:
        yield keep


@pytest.fixture
def used_desktop(_used_desktops, host_name):
    """With no window open, but with what the module's other tests have left on its host.

    That saves starting one. A test that changes a setting must take it back.
    """
    with _tidied(_used_desktops(host_name)) as desktop:
        yield desktop
