"""One run of a command: its options, workers and caches, and the acceptance of its result."""
