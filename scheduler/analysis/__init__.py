"""Regions, liveness and addresses of a routine."""
