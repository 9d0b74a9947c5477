"""The guests' listener, and the owner's routes that share tables through it."""
