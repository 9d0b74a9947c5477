"""Hitotsu on several devices. Guests come by a host name, so theirs is no secure context."""

import re
import shutil
import subprocess
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from decktop.hitotsu import HITOTSU_PARTY, hitotsu_words
from decktop.runtime.rooms import limits
from tests.browser.desktop import Desktop
from tests.browser.hitotsu import OLD_SAFARI, Table, play_until
from tests.launch import free_port

HOST_NAME = "table.test"
ROOT = Path(__file__).resolve().parents[2]
NGINX = shutil.which("nginx") or shutil.which("nginx", path=ROOT / ".cache/nginx/usr/sbin")


def table_of(device):
    return Table(device.page.locator("hitotsu-table:visible"))


def take_seat(device: Desktop, name):
    assert device.page.evaluate("[isSecureContext, 'randomUUID' in crypto]") == [False, False]
    device.page.get_by_label("Your name").fill(name)
    device.button("Take a Seat").click()
    expect(device.page.get_by_text("Waiting for the deal")).to_be_visible()
    return device


def invite(desktop):
    desktop.open("hitotsu")
    desktop.button("Invite…").click()
    expect(desktop.window("Shared Table")).to_be_visible()
    desktop.window("Hitotsu").get_by_label("Close").evaluate("(box) => box.click()")
    return desktop.front.get_by_role("link").inner_text().replace("127.0.0.1", HOST_NAME)


def test_three_browsers_finish_a_game_through_a_restart(visit, server):
    host = visit(server.start("--share-host", "127.0.0.1", "--share-port", "0")).enter()
    link = invite(host)
    assert host.page.get_by_alt_text("QR code").evaluate("(code) => code.decode().then(() => true)")
    ann = take_seat(visit(link, phone=True, apart=True), "<i>Ann</i>")
    ben = take_seat(visit(link, phone=True, apart=True), "Ben")
    expect(host.front.get_by_text("<i>Ann</i>")).to_be_visible()
    host.button("Deal").click()
    tables = [table_of(device) for device in (host, ann, ben)]
    while not tables[1].news.get_by_text("Ben").count():
        for table in tables:
            table.press_next()

    for device in (host, ann, ben):
        expect(device.page.locator("[aria-busy]")).to_have_count(0)
    server.kill()
    expect(ann.page.get_by_text("out of reach")).to_be_visible()
    ann.page.clock.set_system_time(datetime.now() + timedelta(minutes=1))
    expect(ann.page.get_by_text("the host has closed it")).to_be_visible()
    hands = [table.hand() for table in tables]
    server.start()
    ben.page.reload()
    expect(ann.page.get_by_text("out of reach")).to_be_hidden()
    assert [table.hand() for table in tables] == hands
    play_until(lambda: all(table.is_over() for table in tables), *tables)
    assert len({table.status.inner_text() for table in tables}) == 1

    tables[0].button("Play Again").click()
    expect(tables[2].cards).to_have_count(7)
    assert ben.serious_axe_findings() == []


def test_the_host_looks_after_the_table(visit, clocked, desktop):
    link = invite(desktop)
    assert desktop.serious_axe_findings() == []
    ann = take_seat(visit(link, phone=True), "Ann")
    desktop.button("Party").click()
    expect(ann.page.get_by_text("Sevens and zeros")).to_be_visible()
    desktop.button("Deal").click()
    table = table_of(desktop)
    expect(table_of(ann).cards).to_have_count(5)
    ann.page.goto("about:blank")
    offer = desktop.button("Let the Computer Play")
    play_until(offer.is_visible, table)
    offer.click()

    ann.page.goto(link)
    ann.button("Play On").click()
    expect(ann.page.get_by_text("playing for you")).to_be_hidden()
    desktop.button("Seats…").click()
    desktop.button("Remove").click()
    expect(ann.page.get_by_text("You no longer have a seat")).to_be_visible()
    expect(ann.button("Ask for a Seat")).to_be_visible()
    desktop.button("Close Table").click()
    desktop.button("Close It").click()
    expect(desktop.button("Sharing")).to_be_hidden()
    expect(desktop.window("Shared Table")).to_be_hidden()


def test_a_guest_on_a_new_phone_is_handed_their_own_cards(visit, clocked, desktop, share):
    party = share(clocked)
    old = party.join("Ann")
    party.deal()
    while not old.catch_up()["legal"]:
        party.owner.play()
    old.close()
    desktop.open("hitotsu-shared", party.id)
    desktop.button("Offer Seat").click()
    expect(desktop.front.get_by_text("away, offered to the next guest")).to_be_visible()
    ann = visit(party.link, phone=True)
    ann.page.get_by_label("Your name").fill("Ann")
    ann.button("Take a Seat").click()
    assert sorted(table_of(ann).hand()) == sorted(map(hitotsu_words, old.view["hand"]))
    expect(table_of(ann).element.locator(".status.prompt")).to_be_visible()


def test_the_host_takes_back_a_rematch(clocked, desktop, share):
    party = share(clocked)
    party.join("Ann")
    party.deal()
    party.owner.play({"draw": True})
    desktop.open("hitotsu-shared", party.id)
    hand = table_of(desktop).hand()
    desktop.button("Rematch").click()
    desktop.button("Start Again").click()
    desktop.button("Resume It").click()
    expect(table_of(desktop).cards).to_have_count(8)
    assert table_of(desktop).hand() == hand


def test_a_browser_that_is_too_old_is_told_so_and_offered_no_seat(visit, clocked, share):
    ann = visit("about:blank", phone=True)
    ann.page.add_init_script(OLD_SAFARI)
    ann.page.goto(share(clocked).link, wait_until="networkidle")
    expect(ann.page.get_by_text("too old for Hitotsu")).to_contain_text("iOS 16.4")
    expect(ann.button("Take a Seat")).to_have_count(0)
    ann.page.goto(clocked.link)
    expect(ann.page.get_by_text("too old for Decktop")).to_be_visible()
    ann.button("Try Anyway").click()
    expect(ann.page.get_by_text("too old")).to_have_count(0)


def test_no_seat_is_offered_until_the_table_has_loaded(visit, clocked, share):
    ann = visit("about:blank", phone=True)
    ann.page.route("**/felt.css", lambda route: route.abort(), times=1)
    ann.page.goto(share(clocked).link)
    ann.button("Try Again").click()
    expect(ann.button("Take a Seat")).to_be_visible()
    ann.errors.clear()


def test_the_seats_follow_the_hosts_changes(desktop, clocked, share):
    party = share(clocked)
    for name in ("Ann", "Ben", "Cy"):
        party.ask_for_seat(name)
    desktop.open("hitotsu-shared", party.id)
    expect(desktop.button("Classic")).to_have_attribute("aria-pressed", "true")
    party.owner.do("terms", size=200, options=HITOTSU_PARTY)  # as from another tab
    expect(desktop.button("Party")).to_have_attribute("aria-pressed", "true")
    expect(desktop.front.get_by_label("Play to")).to_have_value("200")
    remove = desktop.button("Remove")
    remove.first.click()
    expect(remove).to_have_count(2)
    desktop.page.mouse.down(click_count=2)
    desktop.page.mouse.up(click_count=2)
    desktop.button("Deal").click()
    away = table_of(desktop).element.locator(".plate.absent .name")
    expect(away).to_have_text(["Ben", "Cy"])
    desktop.button("Seats…").click()
    desktop.button("Stand In").last.press("Enter")
    expect(desktop.button("Give Back")).to_be_focused()
    remove.first.click()
    desktop.button("Back to the Game").click()
    expect(away).to_have_text(["Cy"])


def test_a_browser_keeps_one_seat_however_many_tabs_it_opens(visit, clocked, share):
    party = share(clocked)
    ann = visit(party.link.replace("127.0.0.1", HOST_NAME), phone=True)
    early = Desktop(ann.page.context.new_page(), ann.page.url)
    early.page.get_by_label("Your name").wait_for()
    take_seat(ann, "Ann")
    take_seat(early, "Annie")
    assert [place["name"] for place in party.owner.catch_up()["places"]] == ["Host", "Ann"]
    token = ann.page.evaluate("(id) => localStorage[`decktop.seat.${id}`]", party.id)
    for _ in range(limits.SOCKETS_A_SEAT - 1):
        party.connect(token)
    ann.button("Play Here").click()
    expect(ann.page.get_by_text("Waiting for the deal")).to_be_visible()
    party.api.delete(f"shared/{party.id}")
    expect(ann.page.get_by_text("The host has closed this table.")).to_be_visible()
    expect(ann.page.get_by_role("button")).to_have_count(0)


def test_the_hosts_pause_stops_nobody(desktop, clocked, share):
    party = share(clocked)
    ann = party.join("Ann")
    party.deal()
    party.owner.do("standIn", ticket=0, on=True)
    party.owner.do("pace", computerMs=0)
    party.owner.close()
    desktop.open("hitotsu-shared", party.id)
    table_of(desktop).hand()
    desktop.page.keyboard.press("Escape")
    expect(desktop.page.get_by_text("Shared tables play on.")).to_be_visible()
    while not ann.catch_up()["legal"]:
        ann.next("view")
    assert ann.play() is None


def test_the_open_door_shows_even_on_the_start_screen_and_can_be_closed(visit, server):
    desktop = visit(server.start("--share", "--share-host", "127.0.0.1", "--share-port", "0"))
    desktop.button("Sharing").click()
    desktop.button("Close the Door").click()
    expect(desktop.button("Sharing")).to_be_hidden()
    assert desktop.api.get("sharing").json()["open"] is False


def test_a_phone_that_slept_through_its_line_finds_the_table_again(visit, clocked, share):
    party = share(clocked)
    ann = visit("about:blank", phone=True)
    sockets = []
    ann.page.route_web_socket(
        re.compile("live"), lambda route: sockets.append((route, route.connect_to_server()))
    )
    ann.page.clock.install()
    ann.page.goto(party.link.replace("127.0.0.1", HOST_NAME))
    take_seat(ann, "Ann")
    sockets[0][1].on_message(lambda _: None)  # it looks open, and nothing comes
    party.deal()
    ann.page.clock.run_for(21_000)
    assert (len(table_of(ann).hand()), len(sockets)) == (7, 2)


@pytest.fixture
def proxy(tmp_path):
    """Runs the configuration that the manual gives."""
    port, door_port = free_port(), free_port()
    location = re.search(
        r"```nginx\n(.*?)```", (ROOT / "docs/playing/sharing.md").read_text("utf-8"), re.S
    )[1]
    folders = "".join(
        f"{use}_temp_path {use};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (tmp_path / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f"http {{ access_log off; {folders} server {{ listen 127.0.0.1:{port};"
        f"{location.replace('7753', str(door_port))} }} }}"
    )
    with subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        yield f"http://{HOST_NAME}:{port}/cards/", door_port
        nginx.terminate()


@pytest.mark.skipif(not NGINX, reason="the system package nginx is not installed")
def test_a_guest_plays_through_nginx_below_a_path(visit, server, proxy):
    url, port = proxy
    server.start(
        "--share", "--share-host", "127.0.0.1", "--share-port", str(port), "--public-url", url
    )
    host = visit(server).enter()
    link = invite(host)
    assert link.startswith(f"{url}t/")
    ann = take_seat(visit(link, phone=True), "Ann")
    host.button("Deal").click()
    tables = table_of(host), table_of(ann)
    play_until(lambda: tables[0].news.get_by_text(re.compile("Ann (plays|draws)")).count(), *tables)
