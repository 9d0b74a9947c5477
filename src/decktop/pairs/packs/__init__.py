"""Picture packs: where they are, what they hold, and how they are read safely."""
