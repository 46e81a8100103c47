"""Code as the simulators see it."""

from unittest.mock import patch

from beatwise.driver.options import gather
from beatwise.driver.workload import prepare
from beatwise.timing.placed import Fetch, Moment, advance
from beatwise.timing.simulator import Pipeline
from tests.codegen.support import call


def region_input_of(code, cpu, is_loop):
    def load(path, cpu):
        return prepare(path, gather(cpu, {"alias": "none"}))

    workload = call(load, f".syntax unified\n.thumb\nf: {code}\n", cpu)
    (region_input,) = (each for each in workload.region_inputs.values() if each.is_loop == is_loop)
    return workload.options.core, region_input


def with_events(run):
    """The result of `run`, and what it told the simulator of each instruction."""
    events, original = [], Moment.after

    def spying(self, event):
        events.append(event)
        return original(self, event)

    with patch.object(Moment, "after", spying):
        return run(), events


def walked(core, events):
    pipeline, fetch = Pipeline(core), Fetch()
    for event in events:
        fetch = advance(pipeline, fetch, event)
    return pipeline.cycles
