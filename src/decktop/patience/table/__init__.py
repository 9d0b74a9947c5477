"""Puts Patience on a table of the desktop."""
