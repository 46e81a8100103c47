"""The scheduling problem, free of any instruction set, its seed, and its CP-SAT model."""
