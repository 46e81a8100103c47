"""Reads what the user gives: source, machine code and contracts."""
