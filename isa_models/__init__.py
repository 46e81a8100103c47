"""Facts about the instruction set and the cores: records, semantics and timing files."""
