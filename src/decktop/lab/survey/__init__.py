"""How often a solitaire can be won. See docs/designing/surveys.md."""
