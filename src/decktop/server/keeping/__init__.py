"""Games as files, games set aside, and restoring a backup."""
