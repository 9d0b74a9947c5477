"""The rules and the search, in the subset of Python that `decktop.wasm` compiles.

`b` is always the address of a board, and `D` the design. The engine defines what these must do.
"""
