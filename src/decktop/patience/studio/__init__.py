"""What the studio asks about a design that is being written."""

from pathlib import Path

STARTER = Path(__file__).with_name("starter.cardz")
