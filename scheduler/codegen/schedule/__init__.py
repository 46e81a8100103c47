"""The search for orders and registers."""
