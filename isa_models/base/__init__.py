"""What describes any machine: terms, records, operands, timing files and the Target."""
