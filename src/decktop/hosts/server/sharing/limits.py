"""How much of the guests' listener strangers may use."""

SOCKETS = 5000
SOCKETS_AN_ADDRESS = 100
MESSAGE_BYTES = 4 * 2**10
"""The largest message, and the largest body of a request."""
REQUEST_RATE = (50, 1000)
"""The requests of one address, a second and in a burst. A page is some forty files."""
MESSAGE_RATE = (30, 200)
"""The messages of one socket, a second and in a burst."""
