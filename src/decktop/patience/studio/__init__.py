"""What the studio asks about a design that is being written."""
