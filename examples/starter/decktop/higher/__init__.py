"""Higher or Lower: guess how each card compares with the last."""
