"""The addresses here are only labels: the stand-in connector dials the test's own server."""

import pytest

from decktop.pairs.packs.reach import Reach, reach_of
from tests.pairs.packs.samples import OPENED, image_work, manifest_work, orchard
from tests.pairs.packs.website import answer, redirect, serving

pytestmark = pytest.mark.anyio

PUBLIC, PUBLIC_TOO, PUBLIC_V6, PRIVATE = "11.0.0.1", "11.0.0.2", "2a00::1", "10.0.0.1"
ROUTES = {f"/{name}": answer(data) for name, data in orchard().items()}


@pytest.mark.parametrize(
    ("reach", "addresses"),
    [
        (Reach.PUBLIC, f"{PUBLIC} {PUBLIC_V6} ::ffff:{PUBLIC} 64:ff9b::{PUBLIC}"),
        (Reach.PRIVATE, "10.0.0.1 172.16.0.1 192.168.0.1 100.64.0.1 224.0.0.1 fd00::1 fec0::1"),
        (Reach.PRIVATE, "::ffff:10.0.0.1 64:ff9b::10.0.0.1 2002:a00:1:: ::10.0.0.1 64:ff9b:1::1"),
        (Reach.LOCAL, "127.0.0.1 127.9.9.9 0.0.0.0 169.254.0.1 ::1 :: fe80::1 ::ffff:127.0.0.1"),
    ],
)
async def test_addresses_are_ranked(reach, addresses):
    assert {reach_of(address) for address in addresses.split()} == {reach}


@pytest.mark.parametrize("work", [manifest_work, image_work])
@pytest.mark.parametrize(
    ("start", "target"),
    [
        (PUBLIC, "https://other.test/"),
        (PUBLIC, "https://127.0.0.1/"),
        (PUBLIC, "http://localhost/"),
        (PRIVATE, "http://127.0.0.1/"),
    ],
)
async def test_a_redirect_cannot_lead_inwards(tmp_path, work, start, target):
    names = {"packs.test": [start], "other.test": [PRIVATE], "localhost": ["127.0.0.1"]}
    async with serving(dict.fromkeys(ROUTES, redirect(target))) as site:
        error = (await site.effects(tmp_path, names).perform(work(site.url())))["error"]
    assert "private address" in error
    assert site.dialled == [start]


async def test_a_name_that_was_public_cannot_turn_private(tmp_path):
    async with serving(ROUTES) as site:
        effects = site.effects(tmp_path, {"packs.test": [PUBLIC, PRIVATE]})
        assert await effects.perform(manifest_work(site.url())) == OPENED
        for work in (image_work, manifest_work):
            assert "private address" in (await effects.perform(work(site.url())))["error"]
    assert site.dialled == [PUBLIC]


async def test_a_private_host_is_the_players_choice_but_no_way_back_in(tmp_path):
    routes = {
        **ROUTES,
        "/pear.png": redirect("https://other.test/out"),
        "/out": redirect("https://packs.test/stone/plum.jpg"),
    }
    async with serving(routes) as site:
        effects = site.effects(tmp_path, {"packs.test": [PRIVATE], "other.test": [PUBLIC]})
        assert await effects.perform(manifest_work(site.url())) == OPENED
        assert "private address" in (await effects.perform(image_work(site.url())))["error"]
    assert site.dialled == [PRIVATE, PRIVATE, PUBLIC]


async def test_each_public_address_of_a_name_is_tried_and_no_other(tmp_path):
    names = {"packs.test": [f"{PRIVATE} {PUBLIC} {PUBLIC_TOO} {PUBLIC_V6}"]}
    async with serving(ROUTES) as site:
        effects = site.effects(tmp_path, names, unreachable=(PUBLIC, PUBLIC_V6))
        assert await effects.perform(manifest_work(site.url())) == OPENED
    assert site.dialled == [PUBLIC, PUBLIC_V6, PUBLIC_TOO]


async def test_plain_http_stays_on_this_computer(tmp_path):
    async with serving(ROUTES, is_secure=False) as site:
        effects = site.effects(tmp_path, {"localhost": [PUBLIC]})
        assert "error" in await effects.perform(manifest_work(site.url("localhost", "http")))
    assert site.dialled == []
