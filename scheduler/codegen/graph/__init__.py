"""Straight-line code as the search handles it: its values, and what orders its instructions."""
