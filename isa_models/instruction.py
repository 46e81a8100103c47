"""An instruction: a record together with its operands."""
