"""An instruction that is ready to run, with how often it has run and what that took."""

from __future__ import annotations

from dataclasses import dataclass

from beatwise.execute.interpreter import Step
from beatwise.execute.probes import Probe
from beatwise.frontend.machine.program import Located
from beatwise.timing.placed import Placed


@dataclass(slots=True, eq=False)
class Tally:
    """A stall counts for the instruction that waits."""

    located: Located
    placed: Placed
    step: Step
    probe: Probe | None
    branches: bool
    following: int
    count: int = 0
    cycles: int = 0
