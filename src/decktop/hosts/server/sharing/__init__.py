"""The guests' door, and the Hitotsu tables behind it."""
