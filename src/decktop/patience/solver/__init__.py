"""Solves any design, by compiling it to WebAssembly. docs/solver.md explains how."""
