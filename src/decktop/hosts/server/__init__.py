"""The host that is a local web server."""
