"""Results, as objects, JSON and tables."""
