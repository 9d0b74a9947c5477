"""Solves any design, by compiling it to WebAssembly. docs/internals/solver.md explains how."""
