"""The host that is the browser itself: Python in Web Workers, from a site of static files."""
