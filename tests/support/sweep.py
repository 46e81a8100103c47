"""BEATWISE_SWEEP=1 runs whole cross products, of which a sample runs by default."""

import os

SWEEP = bool(os.environ.get("BEATWISE_SWEEP"))
