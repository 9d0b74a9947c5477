"""Scripts that make the generated files."""
