"""A playtest: the first deals of a design, each solved and played, and what they add up to."""
