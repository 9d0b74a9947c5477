"""The ASGI app, with the routes that all games share. Each only parses, calls and answers."""
