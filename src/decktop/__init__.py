"""A card-game desktop, and the libraries behind its games."""

__version__ = "0.2.0"
