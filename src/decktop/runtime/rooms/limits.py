"""How many rooms there may be, and how long they wait."""

TABLES = 1000
TABLES_AN_ADDRESS = 20
SOCKETS_A_SEAT = 4

GREETING_SECONDS = 10
AWAY_MS = 120_000
"""How long the others wait for a player whose tab has gone."""
IDLE_MS = 24 * 3_600_000
DESERTED_MS = 3_600_000
"""How long an embedded table lasts once no tab shows it."""
