"""Deals, steps and observes many games, on top of `decktop.patience.solver.kernel`.

It is written in the subset of Python that `decktop.wasm` compiles. `b` is the address of a game's
record, which starts with its board. `D` is the design, and `E` what an environment adds to it.
"""
