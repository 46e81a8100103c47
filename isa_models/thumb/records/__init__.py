"""Instruction records, one module per family. Importing a family defines its records."""

FAMILIES = (
    "data_processing",
    "bit_fields",
    "multiplies",
    "packed",
    "long_shifts",
    "memory",
    "control",
    "system",
    "authentication",
    "coprocessors",
    "fp_moves",
    "fp_arithmetic",
    "vector_arithmetic",
    "vector_multiplies",
    "vector_shifts",
    "vector_moves",
    "vector_reductions",
    "vector_predicates",
    "vector_memory",
    "vector_floats",
)
