"""Tables, saved games, statistics and shared rooms, for any game on any host."""
