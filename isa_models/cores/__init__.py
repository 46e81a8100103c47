"""One timing file per core."""
