"""Guesses cut points and invariants. A wrong guess can lose a proof, but never make one."""
