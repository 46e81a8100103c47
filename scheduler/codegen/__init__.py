"""Makes faster code: its order, registers and instructions. Nothing here is trusted."""
