"""How a study shows its progress and its results, in a terminal or a notebook."""
