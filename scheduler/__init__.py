"""beatwise: a scheduler and register allocator for Arm Cortex-M that proves its output."""
