"""A playtest: the first deals of a design, each solved briefly, and what they add up to."""
