"""The cards' design, as shapes and as SVG. The page draws from these same definitions."""
