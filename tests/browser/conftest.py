import pytest
from playwright.sync_api import sync_playwright

from decktop.core.chromium import launch
from tests.browser.desktop import Desktop

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(chromium):
    """Opens the desktop in a new browser. A test fails on any error in its console."""
    desktops = []

    def visit(server, phone=False, animated=False, **options):
        size = PHONE if phone else {"viewport": {"width": 1440, "height": 900}}
        # Drawing every deal in software is slow, so only the tests of motion ask for it.
        options["reduced_motion"] = "no-preference" if animated else "reduce"
        page = chromium.new_context(**{**size, **options}).new_page()
        desktops.append(Desktop(page, server.url))
        return desktops[-1]

    yield visit
    for desktop in desktops:
        desktop.page.context.close()
    assert [error for desktop in desktops for error in desktop.errors] == []


@pytest.fixture
def desktop(visit, clocked):
    return visit(clocked).enter()


@pytest.fixture
def phone(visit, clocked):
    return visit(clocked, phone=True).enter()
