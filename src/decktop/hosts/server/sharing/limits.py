"""What strangers may use of the server."""

TABLES = 1000
TABLES_AN_ADDRESS = 20
SOCKETS = 5000
SOCKETS_AN_ADDRESS = 100
SOCKETS_A_SEAT = 4

MESSAGE_BYTES = 4 * 2**10
"""For a request's body too."""
REQUEST_RATE = (50, 1000)
"""For each address: a second, and in a burst. A page is some forty files."""
MESSAGE_RATE = (30, 200)
"""For each socket."""

GREETING_SECONDS = 10
AWAY_MS = 120_000
"""How long the others wait for a player whose page has gone."""
IDLE_MS = 24 * 3_600_000
DESERTED_MS = 3_600_000
"""For a table in another site's page, once no page shows it."""
