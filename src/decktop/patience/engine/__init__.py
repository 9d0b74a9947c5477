"""Plays checked rules: positions, moves, steps and reflexes."""
