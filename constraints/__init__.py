"""The scheduling problem, free of any instruction set, and its CP-SAT model."""
