"""Runs a small, integer-only subset of Python as WebAssembly. `subset` says what is in it."""
