"""A card-game desktop, and the libraries behind its games."""
