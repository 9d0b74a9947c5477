"""How much of the guests' listener strangers may use."""

SOCKETS = 5000
SOCKETS_AN_ADDRESS = 100
MESSAGE_BYTES = 4 * 2**10
"""The largest message, and the largest body of a request."""
SETUP_BYTES = 64 * 2**10
"""The largest set-up of an embedded table, which may hold a saved game."""
SETUP_BYTES_A_REQUEST = 256
"""A saved game has to be replayed, so each such part of a set-up counts as one more request."""
REQUEST_RATE = (50, 1000)
"""The requests of one address, a second and in a burst. A page is some forty files."""
MESSAGE_RATE = (30, 200)
"""The messages of one socket, a second and in a burst."""
