"""How often a solitaire can be won. docs/surveys.md describes the command and its folder."""
