"""Whether the time that a routine takes can depend on a secret."""
