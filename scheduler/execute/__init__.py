"""Executes one call on the records' semantics, and counts its cycles."""
