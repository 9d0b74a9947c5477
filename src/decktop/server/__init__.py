"""The local server: tables, the routes of the desktop, and the guards on its door."""
