"""Contracts: what callers promise, and what they read afterwards."""
