import pytest
from playwright.sync_api import sync_playwright

from decktop.core.chromium import launch
from tests.browser.desktop import Desktop

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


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

    def visit(place, phone=False, animated=False, apart=False, **options):
        if apart:
            browsers.append(start_chromium())
        size = PHONE if phone else {"viewport": {"width": 1440, "height": 900}}
        # Drawing every deal in software is slow, so only the tests of motion ask for it.
        options["reduced_motion"] = "no-preference" if animated else "reduce"
        page = (browsers[-1] if apart else chromium).new_context(**{**size, **options}).new_page()
        desktops.append(Desktop(page, getattr(place, "url", place)))
        return desktops[-1]

    yield visit
    for desktop in desktops:
        desktop.page.context.close()
    for browser in browsers:
        browser.close()
    assert [error for desktop in desktops for error in desktop.errors] == []


@pytest.fixture
def desktop(visit, clocked):
    return visit(clocked).enter()


@pytest.fixture
def phone(visit, clocked):
    return visit(clocked, phone=True).enter()
