"""The designs that Patience offers, and the user's own with their versions and drafts."""
