"""A browser is signed in once, and its secret reaches no other port."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect


def test_the_launchs_file_signs_in_and_a_bookmark_outlasts_a_restart(visit, server):
    desktop = visit((server.start().data / "sign-in.html").as_uri())
    expect(desktop.button("Play")).to_be_visible()
    assert desktop.page.url == server.url
    server.kill()
    server.start()
    desktop.page.goto("about:blank")
    assert desktop.page.goto(server.url).status == 200
    expect(desktop.button("Play")).to_be_visible()


def test_a_browser_without_a_key_is_told_how_to_sign_in(visit, clocked):
    advice = "This browser is not signed in"
    desktop = visit(clocked.url, phone=True)
    expect(desktop.page.get_by_role("heading")).to_have_text(advice)
    desktop.page.goto(clocked.link)
    expect(desktop.button("Play")).to_be_visible()
    desktop.page.evaluate("localStorage.clear()")
    desktop.page.reload()
    expect(desktop.page.get_by_role("heading")).to_have_text(advice)


def test_another_port_is_sent_nothing_that_signs_in(visit, clocked):
    desktop, heard = visit(clocked).enter(), []

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self):
            heard.append(dict(self.headers))
            self.send_error(404)

        def log_message(self, *_):
            pass

    key = clocked.client.post("desktop/key").json()
    with ThreadingHTTPServer(("127.0.0.1", 0), Listener) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{other.server_port}/"
        with desktop.page.expect_navigation():
            desktop.page.evaluate("(address) => { location = address }", address)
        seen = json.dumps([heard, desktop.page.evaluate("({...localStorage})")])
        desktop.page.close()
        other.shutdown()
    assert "Cookie" in heard[0]
    assert (clocked.token in seen, key in seen) == (False, False)


def test_a_link_waits_while_the_browser_signs_in(visit, clocked):
    desktop = visit(f"{clocked.url}#game=klondike&deal=7")
    expect(desktop.page.get_by_role("heading")).to_have_text("This browser is not signed in")
    desktop.page.goto(clocked.link)
    expect(desktop.front.get_by_label("Deal number")).to_have_value("7")
    expect(desktop.page).to_have_url(clocked.url)


def test_a_reload_while_signing_in_still_signs_in(chromium, clocked):
    with chromium.new_context() as context:
        page = context.new_page()
        page.route("**/desktop/key", lambda _: None, times=1)
        with page.expect_request("**/desktop/key"):
            page.goto(clocked.link)
        page.reload()
        expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
        assert "token" not in page.url
