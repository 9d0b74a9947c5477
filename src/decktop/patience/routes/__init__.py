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
    # Advice would take any last word of a path for a question, so it comes late.
    parts = design_routes, studio_routes, playtest_routes, own_deal_routes
    for part in (*parts, advice_routes, watch_routes):
        router.include_router(part(runtime))
    return router
