"""Looks for an input on which two programs differ, and replays it on integers."""
