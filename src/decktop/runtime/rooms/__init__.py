"""Rooms: the tables that guests can reach, each with its connections and its idle time."""
