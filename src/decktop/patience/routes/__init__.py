"""Patience's own routes."""

from fastapi import APIRouter

from decktop.patience.routes.advice import advice_routes
from decktop.patience.routes.designs import design_routes
from decktop.patience.routes.own_deals import own_deal_routes
from decktop.patience.routes.playtest import playtest_routes
from decktop.patience.routes.studio import studio_routes
from decktop.patience.routes.watching import watch_routes
from decktop.runtime.runtime import Runtime


def routes(runtime: Runtime) -> APIRouter:
    router = APIRouter()
    for_players = design_routes, own_deal_routes, advice_routes
    for part in (*for_players, studio_routes, playtest_routes, watch_routes):
        router.include_router(part(runtime))
    return router
