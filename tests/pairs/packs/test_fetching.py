import asyncio
import gzip

import pytest

from decktop.pairs.effects import Deadlines
from decktop.pairs.packs.limits import MIB
from tests.pairs.packs.samples import (
    MANIFEST,
    OPENED,
    effects_in,
    image_work,
    manifest_work,
    orchard,
    picture,
)
from tests.pairs.packs.website import answer, redirect, serving

pytestmark = pytest.mark.anyio

ROUTES = {f"/{name}": answer(data) for name, data in orchard().items()}
PEAR = picture()


@pytest.mark.parametrize("scheme", ["https", "http"])
@pytest.mark.parametrize("ending", ["", "/", "/pack.json"])
async def test_a_pack_loads_whatever_the_proxy_settings(tmp_path, monkeypatch, scheme, ending):
    async with serving(ROUTES, is_secure=scheme == "https") as site, serving({}) as proxy:
        monkeypatch.setenv("all_proxy", proxy.url("127.0.0.1"))
        monkeypatch.setenv("no_proxy", "")
        effects, source = site.plain_effects(tmp_path), site.url("localhost", scheme) + ending
        assert await effects.perform(manifest_work(source)) == OPENED
        for face in MANIFEST["faces"]:
            url = (await effects.perform(image_work(source, face["image"])))["picture"]
            assert effects.picture(url.removeprefix("api/pairs/pictures/")).is_file()
        assert f"Host: localhost:{site.port}\r\n" in site.heads[0]


@pytest.mark.parametrize(
    "reply",
    [
        answer(PEAR, content_type="text/html"),
        answer(PEAR, 203),
        answer(PEAR, content_length=None),
        answer(gzip.compress(PEAR), content_encoding="gzip"),
    ],
    ids=["wrong type", "203", "no length", "compressed"],
)
async def test_a_picture_is_judged_by_its_content(tmp_path, reply):
    async with serving({"/pear.png": reply}) as site:
        assert "picture" in await site.effects(tmp_path).perform(image_work(site.url()))


async def endless(_, writer):
    writer.write(answer(content_length=None))
    for _ in range(400):
        writer.write(bytes(MIB // 16))
        await writer.drain()


BAD_REPLIES = {
    "404 Not Found": answer(status=404),
    "cut short or garbled": answer(PEAR[:50], content_length=len(PEAR)),
    "damaged or cut short": answer(PEAR, content_length=50),
    "garbled": b"SSH-2.0\r\n\r\n",
    "is a web page": answer(b"<html>Sign in</html>", content_type="image/png"),
    "is empty": answer(status=204),
    "limit of 10 MiB": answer(PEAR, content_length=10**12),
    "than the limit of 10 MiB": endless,
    "larger than the limit": answer(gzip.compress(bytes(11 * MIB), 1), content_encoding="gzip"),
    "compressed answer is damaged": answer(PEAR, content_encoding="gzip"),
    "answer is damaged": answer(gzip.compress(PEAR)[:-9], content_encoding="gzip"),
    "more than 5 times": redirect("/pear.png"),
    "not to an https": redirect("http://other.test/pear.png"),
    '"file:///pear.png"': redirect("file:///pear.png"),
    "password": redirect("https://me:secret@other.test/"),
    "nowhere.test was not found": redirect("https://nowhere.test/"),
}


@pytest.mark.parametrize("words", BAD_REPLIES)
async def test_a_failure_names_the_face_and_the_cause(tmp_path, words):
    async with serving({"/pear.png": BAD_REPLIES[words]}) as site:
        error = (await site.effects(tmp_path).perform(image_work(site.url())))["error"]
    assert error.startswith('Could not load "Pear" (pear.png): ')
    assert words in error


@pytest.mark.parametrize(
    ("reply", "words"),
    [(answer(b"{}", 203), "answered 203"), (endless, "1 MiB"), (answer(b"<p>"), "web page")],
    ids=["203", "endless", "page"],
)
async def test_a_bad_manifest_names_the_source(tmp_path, reply, words):
    async with serving({"/pack.json": reply}) as site:
        error = (await site.effects(tmp_path).perform(manifest_work(site.url())))["error"]
    assert site.url() in error
    assert words in error


@pytest.mark.parametrize("source", ["https://", "https://packs.test:99999", "https://[x/"])
async def test_a_malformed_address_is_not_tried(tmp_path, source):
    async with serving({}) as site:
        assert (
            "well-formed" in (await site.effects(tmp_path).perform(manifest_work(source)))["error"]
        )


async def test_a_certificate_must_be_trusted_and_for_that_name(tmp_path):
    async with serving(ROUTES) as site:
        for effects, name in (
            (site.effects(tmp_path, is_trusted=False), "packs.test"),
            (site.effects(tmp_path, {"impostor.test": ["127.0.0.1"]}), "impostor.test"),
        ):
            error = (await effects.perform(manifest_work(site.url(name))))["error"]
            assert f"certificate of {name} is not trusted" in error
        assert site.paths == []


async def test_five_redirects_are_followed_without_cookies_and_leave_the_base(tmp_path):
    hops = {f"/{n}": answer(status=307, location=n + 1, set_cookie="a=b") for n in range(4)}
    routes = {**ROUTES, **hops, "/pack.json": redirect("/0"), "/4": ROUTES["/pack.json"]}
    async with serving(routes) as site:
        effects = site.effects(tmp_path)
        assert await effects.perform(manifest_work(site.url())) == OPENED
        assert "picture" in await effects.perform(image_work(site.url()))
    assert "cookie" not in "".join(site.heads).lower()


async def test_only_illegal_characters_are_encoded(tmp_path):
    async with serving({}) as site:
        effects = site.effects(tmp_path)
        for path in ("poire é.png", "a%20b.png", "100%.png", "a.png?v=2", "%2e%2e/up.png"):
            await effects.perform(image_work(site.url() + "/p", path))
    assert site.paths == ["/p/poire%20%C3%A9.png", "/p/a%20b.png", "/p/100%25.png", "/p/a.png?v=2"]


async def stall(reader, _):
    await reader.read()


async def trickle(_, writer):
    writer.write(answer(content_length=MIB))
    while True:
        writer.write(b" ")
        await writer.drain()
        await asyncio.sleep(0.01)


@pytest.mark.parametrize("reply", [stall, trickle])
@pytest.mark.parametrize("work", [manifest_work, image_work])
async def test_the_deadline_is_for_the_whole_request(tmp_path, reply, work):
    async with serving({"/pack.json": reply, "/pear.png": reply}) as site:
        effects = site.effects(tmp_path, deadlines=Deadlines(0.15, 0.15))
        assert "within 0.15 seconds" in (await effects.perform(work(site.url())))["error"]


async def test_six_go_at_once_in_order_and_a_cancelled_one_is_dropped(tmp_path):
    arrivals = asyncio.Queue()

    async def held(_, writer):
        release = asyncio.Event()
        arrivals.put_nowait(release)
        await release.wait()
        writer.write(answer(PEAR))

    async with serving({f"/{n}": held for n in range(10)}) as site:
        effects = site.effects(tmp_path)
        tasks = [
            asyncio.create_task(effects.perform(image_work(site.url(), str(n)))) for n in range(10)
        ]
        releases = [await arrivals.get() for _ in range(6)]
        assert (sorted(site.paths), len(site.dialled)) == ([f"/{n}" for n in range(6)], 6)
        tasks[7].cancel()  # queued
        tasks[int(site.paths[0][1:])].cancel()  # sent, and answered below
        releases.append(await arrivals.get())
        for release in releases[1:3]:
            release.set()
            releases.append(await arrivals.get())
        for release in releases:
            release.set()
        answers = await asyncio.gather(*tasks, return_exceptions=True)
    assert site.paths[6:] == ["/6", "/8", "/9"]
    assert sum(isinstance(each, asyncio.CancelledError) for each in answers) == 2
    assert sum(isinstance(each, dict) and "picture" in each for each in answers) == 8


async def test_a_cancel_during_the_handshake_hangs_up(tmp_path):
    greeted, hung_up = asyncio.Event(), asyncio.Event()

    async def silent(reader, writer):
        await reader.read(1)
        greeted.set()
        await reader.read()
        hung_up.set()
        writer.close()

    async with await asyncio.start_server(silent, "127.0.0.1", 0) as server, asyncio.timeout(60):
        source = f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        task = asyncio.create_task(effects_in(tmp_path).perform(manifest_work(source)))
        await greeted.wait()
        task.cancel()
        await hung_up.wait()
