"""The owner's routes that belong to no one game."""
