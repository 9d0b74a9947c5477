"""What supplies the runtime with its parts, and carries the page's requests to it."""
