"""No route may forget its reader's language."""

from inspect import getsource

from fastapi.routing import iter_route_contexts

# These answer with no message for a player, but for errors, which are translated for all routes.
WORDLESS = {
    "GET /api/designs/{id}/versions",
    "GET /api/pairs/claims",
    "GET /api/patience/{name}/position",
    "GET /api/results/{game}/{board}",
    "GET /api/settings",
    "POST /api/desktop/open",
    "POST /api/desktop/watched",
    "POST /api/pairs/pictures",
    "POST /api/patience/{name}/deals",
}
FOR_DESIGNERS = "/api/studio/"


def test_every_route_that_answers_with_words_puts_them_into_its_readers_language(app):
    untranslated = {
        f"{method} {route.path}"
        for route in iter_route_contexts(app.client.app.routes)
        if getattr(route, "response_model", None) and not route.path.startswith(FOR_DESIGNERS)
        if not any(call in getsource(route.endpoint) for call in ("for_reader(", "Listed.of("))
        for method in route.methods
    }
    assert untranslated == WORDLESS
