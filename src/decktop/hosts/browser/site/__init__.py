"""Builds the static site. This runs on the builder's machine, and is no part of the site."""
