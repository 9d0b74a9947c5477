"""Rule expressions: their grammar, their kinds and their evaluation."""
