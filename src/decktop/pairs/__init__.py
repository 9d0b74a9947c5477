"""Pairs: a memory game with picture packs, whose rules carry machine-checked claims."""
