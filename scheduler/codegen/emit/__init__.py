"""Turns the results of the search into lines for the user's file."""
