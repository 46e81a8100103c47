"""Register pressure, spill code, and the frame that holds it."""
