"""Instruction records, one module per family."""
