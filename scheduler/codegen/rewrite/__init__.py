"""Other instructions for the same work."""
