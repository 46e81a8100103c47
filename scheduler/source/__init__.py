"""The front end: from a user's file to statements, and back to a file."""
