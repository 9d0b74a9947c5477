"""For people who study games. The extra `lab` holds what it needs."""
